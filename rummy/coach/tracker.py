"""Says of each card of the pack what one seat has seen of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from rummy.bots.memory import Memory
from rummy.cards import Card
from rummy.hand.view import View
from rummy.rules.registry import rules_of


class CardPlace(StrEnum):
    """Where a card is. Of twins in two places, the one listed first here is told."""

    HELD = auto()
    """Another player was seen to take it, and has not played it."""
    UNSEEN = auto()
    STOCK = auto()
    """It was in a discard pile that has been turned over, so it will come round again."""
    OWN = auto()
    GONE = auto()
    """On the table or among the discards."""


class TrackedCard(NamedTuple):
    place: CardPlace
    unseen: int
    """How many copies could still be anywhere."""


def track_cards(view: View) -> dict[Card, TrackedCard]:
    """Every card of the game's pack, in order of suit and rank."""
    memory = Memory(view)
    places = {
        CardPlace.HELD: [card for hand in memory.held for card in hand],
        CardPlace.UNSEEN: memory.unseen_cards(),
        CardPlace.STOCK: memory.stock,
        CardPlace.OWN: list(view.hand),
    }
    return {
        card: TrackedCard(
            next((p for p, cards in places.items() if card in cards), CardPlace.GONE), memory.unseen[card]
        )
        for card in sorted(set(rules_of(view).pack))
    }
