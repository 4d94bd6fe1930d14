"""The part of a view that an audit compares, field by field, and its digests.

Saves hold these digests, so the part is fixed: a field that the engine gains is not in it, and nor is a later
option at its default. A game's own details are in it. To audit more, add a second version beside this one,
and keep this for older saves.
"""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rummy import Card, View, rules_of
from rummy.cards import Suit
from rummy.rules.registry import written_options
from web.data.codec import to_json
from web.sharing import view_json

view_json.register()


class _Meld(NamedTuple):
    cards: tuple[Card, ...]
    ranks: tuple[int, ...]
    suit: Suit | None
    laid_by: tuple[int, ...]
    owner: int | None


class _Arrangement(NamedTuple):
    melds: tuple[_Meld, ...]
    deadwood: tuple[Card, ...]
    points: int
    layoffs: tuple[Card, ...]


class _Label(NamedTuple):
    text: str
    values: tuple[tuple[str, str | int], ...]


class _ScoreLine(NamedTuple):
    seat: int
    label: _Label
    points: int
    about: int | None


class _HandResult(NamedTuple):
    winner: int | None
    points: tuple[int, ...]
    ending: str
    lines: tuple[_ScoreLine, ...]
    hands: tuple[_Arrangement, ...]


class _MatchResult(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    bonuses: tuple[_ScoreLine, ...]


_FIXED = {"hand_result": _HandResult | None, "match_result": _MatchResult | None, "melds": tuple[_Meld, ...]}
"""Nothing is made of these classes. They name the fields to take from a view's parts, and their order."""
_SCORE_FIELDS = ("scores", "sheet", "hand_result", "match_result")


def digests(view: View) -> tuple[str, str]:
    """Of the scores, and of the whole part."""
    written = replace(view, options=written_options(rules_of(view)))
    kinds = view_json.field_kinds(view.variant) | _FIXED
    audited = (*view_json.VERSION_1.split(), *view_json.detail_kinds(view.variant))
    audited += tuple(view_json.LATER) if view_json.uses_later_fields(view) else ()
    part = view_json.plain_fields(written, {name: kinds[name] for name in audited})
    return _digest([part[name] for name in _SCORE_FIELDS]), _digest(part)


def _digest(plain: object) -> str:
    return sha256(to_json(plain).encode()).hexdigest()[:32]
