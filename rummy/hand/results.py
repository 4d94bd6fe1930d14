"""How a hand and a match came out, with the sums behind each score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rummy.cards.melds import Arrangement
from rummy.messages import N_, Message

CARDS_LEFT = Message(N_("Cards left with {name}", you="Cards left with you"))


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One term of a sum. If `about` is a seat, render `label` with that seat's `name`."""

    seat: int
    label: Message
    points: int
    about: int | None = None


def add_up(lines: tuple[ScoreLine, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(line.points for line in lines if line.seat == seat) for seat in range(players))


@dataclass(frozen=True, slots=True)
class HandResult:
    winner: int | None
    points: tuple[int, ...]
    """What the hand adds to each seat's score, before match bonuses: the sum of that seat's `lines`."""
    ending: str
    """A sentence for the catalogues on how the hand ended. Its `{name}` is the winner's."""
    lines: tuple[ScoreLine, ...] = ()
    hands: tuple[Arrangement, ...] = ()
    """What each seat still held, as it was counted."""

    @property
    def message(self) -> Message:
        return Message(self.ending)


class Settlement(NamedTuple):
    """What a game's `settle` makes of the counts at the end of a hand, at the table or on a score pad."""

    winner: int | None
    ending: str
    lines: Sequence[ScoreLine] = ()

    def result(self, players: int, hands: tuple[Arrangement, ...] = ()) -> HandResult:
        lines = tuple(self.lines)
        return HandResult(self.winner, add_up(lines, players), str(self.ending), lines, hands)


@dataclass(frozen=True, slots=True)
class MatchResult:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """The final totals, with the `bonuses`."""
    bonuses: tuple[ScoreLine, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """A match between two hands: the totals, the hands played, and who leads next."""

    scores: tuple[int, ...]
    results: tuple[HandResult, ...] = ()
    leader: int = 0
