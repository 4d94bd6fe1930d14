"""A view in JSON, as it travels and is audited. Its game says how to read its moves, events and details."""

import re
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, get_type_hints

from rummy import Card, View, parse_card, parse_move, rules_type
from rummy.cards import format_cards, parse_cards
from rummy.hand.events import Act, Event, EventKind
from web.data.codec import Text, from_plain, to_plain, write_as
from web.data.errors import DamagedDataError, require

VERSION_1 = (
    "variant options seat hand_number scores sheet hand_result match_result leader turn phase legal_moves"
    " history hand hand_sizes stock_size discard discard_size melds renewals out barred duty knock_limit"
    " wild_rank cut drop_cost offer_is_own"
)
"""The fields in their order. Any others follow these."""
RESERVED = {"duty": None, "knock_limit": None, "drop_cost": None, "offer_is_own": False}
"""Version 1 keeps a place for these details in every game. A game without the detail sends this."""
LATER = {"owed": (), "waiting": None, "offered_to": ()}
"""Fields that version 1 lacks. They come last, and travel only when one of them says something."""


def register() -> None:
    write_as(Card, attrgetter("notation"), _read_card)
    write_as(View, _write_view, _read_view)


@cache
def detail_kinds(variant: str) -> dict[str, Any]:
    return get_type_hints(rules_type(variant).details_type, include_extras=True)


@cache
def field_kinds(variant: str) -> dict[str, Any]:
    """The type of each field, in order. Moves and events are short strings."""
    kinds = dict.fromkeys(VERSION_1.split(), Any) | get_type_hints(View) | detail_kinds(variant)
    del kinds["details"]
    kinds |= {name: kinds.pop(name) for name in LATER}
    return kinds | dict.fromkeys(("legal_moves", "history"), tuple[Text, ...])


def plain_fields(view: View, kinds: dict[str, Any]) -> dict[str, Any]:
    given = RESERVED | {name: getattr(view.details, name) for name in detail_kinds(view.variant)}
    given |= {"legal_moves": map(str, view.legal_moves), "history": map(_write_event, view.history)}
    return {
        name: to_plain(kind, given[name] if name in given else getattr(view, name))
        for name, kind in kinds.items()
    }


def uses_later_fields(view: View) -> bool:
    return any(getattr(view, name) != unused for name, unused in LATER.items())


def _write_view(view: View) -> list[Any]:
    fields = list(plain_fields(view, field_kinds(view.variant)).values())
    return fields if uses_later_fields(view) else fields[: -len(LATER)]


def _read_card(plain: Any) -> Card:
    require(type(plain) is str, "not a card")
    return parse_card(plain)


def _read_view(plain: Any) -> View:
    require(type(plain) is list and plain, "not a view")
    game = rules_type(from_plain(str, plain[0]))
    kinds = field_kinds(game.name)
    require(len(plain) in (len(kinds), len(kinds) - len(LATER)), "the wrong number of fields")
    fields = {name: from_plain(kind, each) for (name, kind), each in zip(kinds.items(), plain, strict=False)}
    fields["details"] = game.details_type(**{name: fields.pop(name) for name in detail_kinds(game.name)})
    require(all(fields.pop(name, unused) is unused for name, unused in RESERVED.items()), "a stray detail")
    fields["legal_moves"] = tuple([parse_move(text, game.own_moves) for text in fields["legal_moves"]])
    fields["history"] = tuple([_read_event(text, game.name) for text in fields["history"]])
    return View(**fields)


# Every view repeats the whole history of its hand, so an event is one short string, and is remembered.
@lru_cache(maxsize=4096)
def _write_event(event: Event) -> str:
    return f"{event.act}:{event.seat}:{format_cards(event.cards)}:{event.meld or ''}"


@lru_cache(maxsize=4096)
def _read_event(text: str, variant: str) -> Event:
    acts: dict[str, EventKind] = {act: act for act in (*Act, *rules_type(variant).own_events)}
    parts = re.fullmatch(r"(\w+):([0-9]):([0-9A-Z ]{0,400}):([1-9][0-9]?)?", text)
    if parts is None or parts[1] not in acts:
        raise DamagedDataError("not an event")
    return Event(acts[parts[1]], int(parts[2]), parse_cards(parts[3]), int(parts[4]) if parts[4] else None)
