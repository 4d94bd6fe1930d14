"""Sets a move against the expert's: what it cost, how it is graded, and the accuracy of many moves."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from math import fsum
from typing import NamedTuple

from rummy.bots import Choice, Thinking, rank
from rummy.bots.budget import UNWEIGHED
from rummy.coach.mistakes import MistakeKind, kind_of
from rummy.hand.moves import LayMelds, Move
from rummy.hand.view import View
from rummy.rules import Rules
from rummy.rules.registry import rules_of

__all__ = ["Grade", "Judgement", "MistakeKind", "accuracy", "judge_move"]

# Both are in slips: a game's `slip_cost` turns them into its points.
AS_GOOD = 0.1
BLUNDER_COST = 3.0


class Grade(StrEnum):
    BEST = auto()
    """The expert's move, or one that it can hardly tell from it."""
    GOOD = auto()
    SLIP = auto()
    BLUNDER = auto()


class Judgement(NamedTuple):
    played: Move
    choices: tuple[Choice, ...]
    """The expert's, best first."""
    made: Choice | None
    """The played move among them. A foul is not."""
    cost: float
    """The points that the expert expects it to lose on average, whatever came of it in this hand."""
    grade: Grade
    kind: MistakeKind | None
    """For a slip or a blunder."""
    slip_cost: float = Rules.slip_cost

    @property
    def merit(self) -> float:
        """1 for the best move. It halves with each slip's worth of cost."""
        return 1.0 if self.grade is Grade.BEST else float(0.5 ** (self.cost / self.slip_cost))

    @property
    def weight(self) -> float:
        """1 if a blunder was possible, and less the less there was to lose."""
        at_stake = max(self.cost, self.choices[0].value - self.choices[-1].value)
        return min(1.0, at_stake / (BLUNDER_COST * self.slip_cost))


def judge_move(view: View, played: Move) -> Thinking[Judgement | None]:
    """From the player's view, and so with no hidden card. None if the expert did not weigh the move."""
    meant = played.essence(view)
    if isinstance(played, LayMelds) and all(move.essence(view) != meant for move in view.legal_moves):
        view = replace(view, legal_moves=(*view.legal_moves, played))  # Only a few of them are listed.
    choices = tuple((yield from rank(view)))
    # A few legal moves are not listed, such as a layoff of several cards. They go unjudged.
    made = next((choice for choice in choices if choice.move.essence(view) == meant), None)
    if made is None or (made.reason == UNWEIGHED and made is not choices[0]):
        return None
    cost, slip_cost = max(0.0, choices[0].value - made.value), rules_of(view).slip_cost
    grade = grade_of(cost, slip_cost)
    yield
    kind = kind_of(view, played, choices[0].move) if grade in (Grade.SLIP, Grade.BLUNDER) else None
    return Judgement(played, choices, made, cost, grade, kind, slip_cost)


def judge_foul(view: View, played: Move, penalty: int) -> Thinking[Judgement]:
    """The expert never weighs a move that puts a seat out of the hand. Its price is the penalty."""
    choices = tuple((yield from rank(view)))
    kind = MistakeKind.ENDED_TOO_SOON
    return Judgement(played, choices, None, penalty, Grade.BLUNDER, kind, rules_of(view).slip_cost)


def grade_of(cost: float, slip_cost: float) -> Grade:
    slips = cost / slip_cost
    if slips < 1:
        return Grade.BEST if slips < AS_GOOD else Grade.GOOD
    return Grade.SLIP if slips < BLUNDER_COST else Grade.BLUNDER


def marks(judgements: Iterable[Judgement]) -> tuple[float, float]:
    """What some moves earned, and what they could have. These add up over hands, as accuracies do not."""
    pairs = [(each.merit, each.weight) for each in judgements]
    return fsum(merit * weight for merit, weight in pairs), fsum(weight for _, weight in pairs)


def percent(earned: float, possible: float) -> int | None:
    """100 is kept for play with no fault."""
    if not possible:
        return None
    return 100 if earned >= possible else min(99, round(100 * earned / possible))


def accuracy(judgements: Iterable[Judgement]) -> int | None:
    """From 0 to 100. None if nothing was at stake in any move."""
    return percent(*marks(judgements))
