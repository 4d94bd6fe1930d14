"""Indian rummy's own moves and events."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from rummy.cards import Card, parse_cards
from rummy.cards.melds import SHORTEST_MELD
from rummy.hand.events import HAND, PILE, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.notation import format_groups, parse_groups
from rummy.hand.position import CardsInSight
from rummy.messages import N_, Message

_DROPS = N_("{name} drops out of the hand.", you="You drop out of the hand.")
_SHOWS_WRONGLY = N_(
    "{name} makes a wrong show and is out of the hand.", you="You make a wrong show and are out of the hand."
)


class IndianAct(EventKind):
    DROP = Traits("drop", None, None, _DROPS)
    DECLARE = Traits("declare", HAND, PILE, N_("{name} declares.", you="You declare."), ends_hand=True)
    WRONG_SHOW = Traits("wrong_show", HAND, HAND, _SHOWS_WRONGLY)
    """The cards shown. The discard is an event of its own, just before."""


@dataclass(frozen=True, slots=True)
class Drop(Move):
    verb = "drop"

    def instruction(self, view: CardsInSight) -> Message:
        return Message.of("Drop out of this hand.")


DROP = Drop()


@dataclass(frozen=True, slots=True)
class Declare(Move):
    """Discard `card` and show the rest. With no `groups`, the engine groups it."""

    verb, example = "declare", "declare KS, declare KS: AH 2H 3H / ..."
    card: Card
    groups: tuple[tuple[Card, ...], ...] = ()

    def __str__(self) -> str:
        return f"declare {self.card}" + (f": {format_groups(self.groups)}" if self.groups else "")

    @classmethod
    def parse(cls, rest: str) -> Self | None:
        discard, colon, shown = rest.partition(":")
        cards, groups = parse_cards(discard), parse_groups(shown)
        if len(groups) == 1:  # One group is always a wrong show, so here commas may part the groups too.
            pieces = parse_groups(shown.replace(",", "/"))
            groups = pieces if all(len(piece) >= SHORTEST_MELD for piece in pieces) else groups
        return cls(cards[0], groups) if len(cards) == 1 and (groups or not colon) else None

    def instruction(self, view: CardsInSight) -> Message:
        return Message.of("Declare, and discard the {card}.", card=self.card)

    def cards_played(self, view: CardsInSight) -> tuple[Card, ...]:
        return (self.card,)

    def essence(self, view: CardsInSight) -> Hashable:
        return Declare(self.card)
