"""What the felt shows between a hand's last move and its sheet: the cards held, the layoffs, the points."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.cards import Card
from rummy.cards.melds import Meld
from web.table.model.controls import GameControls
from web.table.model.state import TableState

LONGEST_ROW = 13
COUNTING_STEPS = 10


class ShownCards(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    is_loose: bool = False
    points: int | None = None
    """What loose cards count, once no more can be laid off."""


class Showdown(NamedTuple):
    """One moment of it."""

    seconds: float
    """How long it lasts, at the normal pace."""
    scores: tuple[int, ...]
    shown: tuple[ShownCards, ...] = ()
    gains: tuple[int, ...] = ()
    """Each seat's points for the hand, as far as they have been counted."""


def moments(state: TableState, controls: GameControls, scores: tuple[int, ...]) -> list[Showdown]:
    """From the last move's flight to the full count. `scores` are those before the hand."""
    held, laid_off = _shown(state, controls, after_layoffs=False), _shown(state, controls, after_layoffs=True)
    found = [Showdown(0.7, scores)]
    if held:
        found.append(Showdown(1.5, scores, held))
    if laid_off != held:
        found.append(Showdown(1.0, scores, laid_off))
    points = state.view.hand_result.points if state.view.hand_result else ()
    for step in range(1, COUNTING_STEPS + 1) if any(points) else ():
        gains = tuple([round(total * step / COUNTING_STEPS) for total in points])
        totals = tuple([score + gain for score, gain in zip(scores, gains, strict=True)])
        found.append(Showdown(1.2 if step == COUNTING_STEPS else 0.06, totals, laid_off, gains))
    return found


def _shown(state: TableState, controls: GameControls, *, after_layoffs: bool) -> tuple[ShownCards, ...]:
    seats = range(state.view.players)
    hands = {seat: hand for seat in seats if (hand := controls.counted_hand(state, seat))}
    shown = []
    for seat, hand in hands.items():
        added = [card for other in hands if other != seat and after_layoffs for card in hands[other].layoffs]
        shown += [ShownCards(seat, meld.cards) for meld in _with_layoffs(state, hand.melds, added)]
        waiting = () if after_layoffs else hand.layoffs
        loose = (*hand.deadwood, *waiting)
        for start in range(0, len(loose), LONGEST_ROW):
            is_counted = start + LONGEST_ROW >= len(loose) and not waiting
            cards = loose[start : start + LONGEST_ROW]
            shown.append(ShownCards(seat, cards, True, hand.points if is_counted else None))
    return tuple(shown)


def _with_layoffs(state: TableState, melds: Sequence[Meld], cards: Sequence[Card]) -> list[Meld]:
    """A card that fits both goes on the run, where the next card may need it."""
    grown, left = list(melds), list(cards)
    extensions = state.rules.meld_rules(state.view.wild_rank).extensions
    while fits := [
        (place, card, whole)
        for place, meld in enumerate(grown)
        for card in left
        for _part, whole in extensions(meld, (card,), 0)
    ]:
        place, card, whole = max(fits, key=lambda fit: fit[2].is_run)
        grown[place] = whole
        left.remove(card)
    return grown
