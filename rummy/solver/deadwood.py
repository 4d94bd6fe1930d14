"""Least deadwood under any meld rules: several packs, wild cards, each kind of ace, the 40-card pack."""

import sys
from collections.abc import Callable, Iterable
from math import inf

from rummy.cards import Card, without
from rummy.cards.melds import Arrangement, MeldRules
from rummy.solver.pieces import build_melds, in_order, join_runs
from rummy.solver.search import Search


def least_points(cards: Iterable[Card], meld_rules: MeldRules, value: Callable[[Card], int]) -> int:
    return arrange(cards, meld_rules, value).points


def arrange(
    cards: Iterable[Card], meld_rules: MeldRules, value: Callable[[Card], int], most_steps: float = inf
) -> Arrangement:
    """The melds that leave the least value unmelded, or the best found in `most_steps` of the search.

    Each meld has a natural card. Where there is a wild rank, all wild cards must have one value.
    """
    hand = sorted(cards)
    search = Search(hand, meld_rules, value, sys.maxsize, most_steps)
    search.run()
    melds = build_melds(search.chosen or (), search.wilds, meld_rules)
    while joined := next(join_runs(melds, meld_rules), None):
        melds = joined
    deadwood = without(hand, (card for meld in melds for card in meld.cards))
    return Arrangement(in_order(melds), tuple(deadwood), sum(map(value, deadwood)))
