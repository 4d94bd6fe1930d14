"""The expert's top moves side by side: what each costs, the outs that it keeps, and what it gives away."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rummy.bots import Choice
from rummy.bots.budget import UNWEIGHED
from rummy.bots.skills.odds import CardOdds
from rummy.cards import Card, without
from rummy.hand.moves import Discard, DrawDiscard, DrawStock, Move, Pass
from rummy.hand.view import View
from rummy.rules.registry import rules_of

TOP = 3
CLOSE_CALL = 0.25
"""In slips, as grades are."""


class RankedMove(NamedTuple):
    place: int
    """From 1."""
    choice: Choice
    cost: float | None
    """In points, against the best move. None if the expert did not get round to weighing it."""
    is_close: bool
    """Whether it is about as good as the best move."""
    outs: tuple[Card, ...] | None
    """After a draw, a pass or a discard: the unseen cards that make or lengthen a meld, twins twice."""
    danger: float | None = None
    """Of a discard: an estimate of the chance that the next player can make a new meld with it."""
    fits_table: bool = False
    """Whether it discards a card that a meld on the table takes."""


def distinct(view: View, choices: Sequence[Choice]) -> list[Choice]:
    """The first of those that a player is told to make in the same words, as two uses of one joker are."""
    first: dict[Hashable, Choice] = {}
    for choice in choices:
        first.setdefault(choice.move.instruction(view), choice)
    return list(first.values())


def is_close_call(view: View, choices: Sequence[Choice]) -> bool:
    best, *others = distinct(view, choices)
    return bool(others) and _is_close(view, _cost(others[0], best))


def ranking(view: View, choices: Sequence[Choice], played: Move | None = None) -> list[RankedMove]:
    """The top moves of `rummy.bots.rank`, and after them the move `played`, if it is not among them."""
    odds, wanted = CardOdds(view), played and played.instruction(view)
    return [
        _ranked(odds, place, choice, choices[0])
        for place, choice in enumerate(distinct(view, choices), 1)
        if place <= TOP or choice.move.instruction(view) == wanted
    ]


def _ranked(odds: CardOdds, place: int, choice: Choice, best: Choice) -> RankedMove:
    view, move = odds.view, choice.move
    cost = _cost(choice, best)
    outs = _outs(odds, move) if isinstance(move, DrawStock | DrawDiscard | Pass | Discard) else None
    ranked = RankedMove(place, choice, cost, _is_close(view, cost), outs)
    if not isinstance(move, Discard):
        return ranked
    danger = odds.melds_with(move.card, view.discard if odds.rules.discards_show else ())
    return ranked._replace(danger=danger, fits_table=move.card in odds.layoffs)


def _cost(choice: Choice, best: Choice) -> float | None:
    return None if choice.reason == UNWEIGHED else best.value - choice.value


def _is_close(view: View, cost: float | None) -> bool:
    return cost is not None and cost < CLOSE_CALL * rules_of(view).slip_cost


def _outs(odds: CardOdds, move: Move) -> tuple[Card, ...]:
    view, is_wild = odds.view, odds.patterns.rules.is_wild
    taken = view.discard[len(view.discard) - move.pile_depth(view) :]
    kept = without([*view.hand, *taken], move.cards_played(view))
    grouped = odds.rules.grouped(kept, view.wild_rank)
    loose = [card for card in grouped.deadwood if not is_wild(card)]
    wanted = {
        *odds.patterns.outs(loose),
        *odds.patterns.layoffs(meld for meld in grouped.melds if not meld.wild_places),
    }
    outs = sorted(card for card in wanted if not is_wild(card))
    return tuple([card for card in outs for _copy in range(odds.memory.unseen[card])])
