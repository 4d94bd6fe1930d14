"""A finished hand from one seat: the steps to go through, and what the coach has made of them so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rummy.bots import Thinking
from rummy.coach.judging import Grade, Judgement
from rummy.coach.luck import Luck, luck
from rummy.coach.review import Moment, decisions, declines, judge_moment, replay
from rummy.hand.view import View
from rummy.match.game import Game
from web.session.offers import unasked

MISTAKES = (Grade.SLIP, Grade.BLUNDER)


class ReviewStep(NamedTuple):
    """The seat's own move shows just before it is made, with all its choices in sight. Others' show after."""

    moment: int
    is_own: bool = False


class ReviewedHand:
    def __init__(self, number: int, seat: int, moments: Sequence[Moment], views: Sequence[View]) -> None:
        self.number, self.seat, self.moments, self.views = number, seat, moments, views
        self.decisions = decisions(moments, seat)
        self.steps = _steps(moments, seat, set(self.decisions))
        """The first is the deal, and the last the end of the hand."""
        self.looked_at = 0
        """How many of the decisions."""
        self.judgements: dict[int, Judgement] = {}
        """By the place of their step."""
        self.luck: Luck | None = None

    @property
    def is_judged(self) -> bool:
        return self.looked_at == len(self.decisions)

    @property
    def mistakes(self) -> list[int]:
        return [place for place, judged in self.judgements.items() if judged.grade in MISTAKES]

    def look_further(self) -> Thinking[None]:
        """Judge the next decision. Luck comes last."""
        if self.is_judged:
            self.luck = yield from luck(self.moments, self.seat)
            return
        index = self.decisions[self.looked_at]
        if judged := (yield from judge_moment(self.moments, index)):
            self.judgements[self.steps.index(ReviewStep(index, is_own=True))] = judged
        self.looked_at += 1


def reviewed_hand(game: Game, number: int, seat: int) -> Thinking[ReviewedHand]:
    """Raises `RummyError` unless the hand is over."""
    moments = yield from replay(game, number)
    again, views = game.rewound(number), list[View]()
    for moment in moments:
        yield
        view = moment.view if moment.view.seat == seat else again.view(seat)
        # The views share their events, or a long hand would keep each of them hundreds of times.
        known = views[-1].history if views else ()
        views.append(replace(unasked(view), legal_moves=(), history=known + view.history[len(known) :]))
        if moment.move:
            again.play(moment.move)
    return ReviewedHand(number, seat, moments, views)


def _steps(moments: Sequence[Moment], seat: int, choices: set[int]) -> list[ReviewStep]:
    steps = [ReviewStep(0)]
    for index, (_, view, _, move) in enumerate(moments):
        if move is None:
            break
        if view.seat == seat and (index in choices or not declines(move, view)):
            steps.append(ReviewStep(index, is_own=True))
        elif any(event.seat != seat for event in moments[index + 1].events):
            steps.append(ReviewStep(index + 1))  # To ask or answer an offer shows nothing new.
    end = ReviewStep(len(moments) - 1)
    return steps if steps[-1] == end else [*steps, end]
