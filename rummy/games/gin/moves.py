"""Gin's own move, and its event."""

from dataclasses import dataclass
from typing import Self

from rummy.cards import Card, parse_cards
from rummy.hand.events import HAND, PILE, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.position import CardsInSight
from rummy.messages import N_, Message


class GinAct(EventKind):
    KNOCK = Traits("knock", HAND, PILE, N_("{name} knocks.", you="You knock."), ends_hand=True)


@dataclass(frozen=True, slots=True)
class Knock(Move):
    """Discard `card` and end the hand. With no card, it is big gin."""

    verb, example = "knock", "knock KS"
    card: Card | None = None

    @classmethod
    def parse(cls, rest: str) -> Self | None:
        return cls(*cards) if len(cards := parse_cards(rest)) == 1 or not rest else None

    def instruction(self, view: CardsInSight) -> Message:
        if self.card is None:
            return Message.of("Knock for big gin.")
        return Message.of("Knock with the {card}.", card=self.card)
