"""What a player's record counts in each hand of a game. A game lists its own as `RATES` in its `rates.py`."""

from collections.abc import Callable
from typing import NamedTuple

from rummy.hand.events import Event, EventKind
from rummy.hand.results import HandResult
from rummy.messages import N_
from rummy.rules.registry import optional_part


class Outcome(NamedTuple):
    """A finished hand, for one seat."""

    seat: int
    result: HandResult
    deeds: tuple[Event, ...]
    """The seat's own events."""

    @property
    def is_won(self) -> bool:
        return self.result.winner == self.seat

    def won_by(self, *endings: str) -> bool:
        return self.is_won and self.result.ending in endings

    def did(self, act: EventKind) -> bool:
        return any(event.act is act for event in self.deeds)


class Rate(NamedTuple):
    name: str
    """It is stored, so it never changes."""
    title: str
    holds: Callable[[Outcome], bool]


WON = Rate("won", N_("Hands won"), lambda hand: hand.is_won)


def rates_of(variant: str) -> tuple[Rate, ...]:
    part = optional_part(variant, "rates")
    return part.RATES if part else (WON,)
