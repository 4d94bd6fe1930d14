"""Replays a finished hand with every card face up, and finds the decisions that cost a seat most."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rummy.bots import Choice, Thinking
from rummy.coach.judging import Grade, Judgement, judge_foul, judge_move
from rummy.errors import RummyError
from rummy.hand.events import Event
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, Move
from rummy.hand.position import Position
from rummy.hand.view import View
from rummy.match.game import Game
from rummy.match.record import NO_FINISHED_HAND
from rummy.messages import N_
from rummy.rules.registry import rules_of

MOST_SLIPS = 3
LEAST_COST = 0.5
"""Points. The expert's estimates are not finer than this."""
LEAST_OFFER_COST = 4.0
"""The page may have passed on an offer without asking, so only a plain loss counts."""

NO_SUCH_HAND = N_("This record has no finished hand number {number}.")


class Moment(NamedTuple):
    """A hand before one of its moves, or at its end."""

    cards: Position
    view: View
    """What the seat to act knew."""
    events: tuple[Event, ...]
    """What the last move did, with no card hidden."""
    move: Move | None
    """What was played next."""


class Slip(NamedTuple):
    """A decision that the expert would have made differently."""

    moment: int
    played: Move
    better: Choice
    cost: float
    """The points that the expert expects it to lose on average, whatever came of it in this hand."""


def check_finished(game: Game, hand_number: int) -> None:
    """A review shows hidden cards, so a hand in progress has none."""
    if not game.results:
        raise RummyError(NO_FINISHED_HAND)
    if not 1 <= hand_number <= len(game.results):
        raise RummyError(NO_SUCH_HAND, number=hand_number)


def replay(game: Game, hand_number: int) -> Thinking[list[Moment]]:
    """Every moment of a finished hand. Moment N is the hand after N moves."""
    check_finished(game, hand_number)
    again = yield from _dealt(game, hand_number)
    moments: list[Moment] = []
    histories: dict[int, tuple[Event, ...]] = {}
    view = again.view(again.turn)
    events = view.history
    for move in game.hands[hand_number - 1].moves:
        yield
        # A seat's views share their events, or a long hand would keep each of them hundreds of times.
        known = histories.get(view.seat, ())
        history = histories[view.seat] = known + view.history[len(known) :]
        moments.append(Moment(again.layout(), replace(view, history=history), events, move))
        again.play(move)
        view = again.view(view.seat)
        # The last pass on an offer makes another seat draw, and only that seat sees the card.
        events = tuple(
            again.view(event.seat).history[index] if event.act.is_secret and not event.cards else event
            for index, event in enumerate(view.history[len(history) :], len(history))
        )
        if view.seat != again.turn:
            view = again.view(again.turn)
    return [*moments, Moment(again.layout(), view, events, None)]


def _dealt(game: Game, hand_number: int) -> Thinking[Game]:
    """`game.rewound(hand_number)`, with pauses."""
    again = game.rewound(1)
    for hand, following in pairwise(game.hands[:hand_number]):
        for move in hand.moves:
            yield
            again.play(move)
        again.deal(following.secret)
    return again


def eventful(moments: Sequence[Moment]) -> list[int]:
    """The moments to step through. A move that only asks or answers an offer shows nothing new."""
    return [index for index, moment in enumerate(moments) if moment.events or index in (0, len(moments) - 1)]


def decisions(moments: Sequence[Moment], seat: int) -> list[int]:
    """The moments at which a seat had a choice. To pass on an offer that is of no use is none."""
    return [
        index
        for index, (_, view, _, move) in enumerate(moments)
        if move and view.seat == seat and len(view.legal_moves) > 1
        if not declines(move, view) or rules_of(view).is_of_use(view)
    ]


def declines(move: Move, view: View) -> bool:
    return move == PASS and view.waiting is not None


def judge_moment(moments: Sequence[Moment], index: int) -> Thinking[Judgement | None]:
    """Set the move of one moment against the expert's. None if it cannot be judged."""
    view, played = moments[index].view, moments[index].move
    if played is None:
        return None
    if played not in view.legal_moves and view.seat in moments[index + 1].view.out:
        return (yield from judge_foul(view, played, moments[-1].view.sheet[-1][view.seat]))
    judged = yield from judge_move(view, played)
    if (
        judged
        and declines(played, view)
        and judged.grade is not Grade.BEST
        and judged.cost < LEAST_OFFER_COST
    ):
        return None
    return judged


def judge_seat(moments: Sequence[Moment], seat: int) -> Thinking[dict[int, Judgement]]:
    """Each of a seat's decisions that can be judged, by its moment."""
    judgements = {}
    for index in decisions(moments, seat):
        if judged := (yield from judge_moment(moments, index)):
            judgements[index] = judged
    return judgements


def judge(moments: Sequence[Moment], index: int) -> Thinking[Slip | None]:
    """The same, for a move that the expert would not have made."""
    judged = yield from judge_moment(moments, index)
    if judged is None or judged.cost < LEAST_COST:
        return None
    return Slip(index, judged.played, judged.choices[0], judged.cost)


def costliest(slips: Iterable[Slip]) -> list[Slip]:
    """The worst few, worst first. Advice that was missed turn after turn is given once."""
    worst: dict[Hashable, Slip] = {}
    for slip in sorted(slips, key=lambda slip: -slip.cost):
        advice = slip.better
        is_claim = slip.played == PASS and not advice.move.named_cards()
        # These moves name no card, so the cards of the reason tell one occasion from another.
        about = advice.cards if advice.move in (DRAW_STOCK, DRAW_DISCARD, PASS) or is_claim else ()
        worst.setdefault((advice.move, about), slip)
    return list(worst.values())[:MOST_SLIPS]
