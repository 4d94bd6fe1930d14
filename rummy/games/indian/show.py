"""Indian rummy's show, in which melds count only beside two runs, one of them pure."""

from collections.abc import Iterable, Sequence
from math import inf

from rummy.cards import ACE, SUITS, Card, card_of, without
from rummy.cards.melds import LONGEST_SET, SHORTEST_MELD, Arrangement, Meld, MeldRules
from rummy.solver.masks import ROW, in_runs, mask_of
from rummy.solver.pieces import LONGEST_PIECE, build_melds, in_order, join_runs
from rummy.solver.search import Search

RUNS_NEEDED = 2


def show_points(cards: Iterable[Card], meld_rules: MeldRules) -> int:
    return arrange_show(cards, meld_rules).points


def arrange_show(cards: Iterable[Card], meld_rules: MeldRules, most_steps: float = inf) -> Arrangement:
    """The grouping that costs least, uncapped. Its deadwood is empty only if the hand can be shown.

    With `most_steps`, the cheapest that the search finds in so many.
    """

    def value(card: Card) -> int:
        return 0 if meld_rules.is_wild(card) else 10 if card.rank == ACE else card.pips

    hand = sorted(cards)
    total, pure_runs = sum(map(value, hand)), _pure_runs(hand, meld_rules)
    if not pure_runs:
        return Arrangement((), tuple(hand), total)
    pure_run = max(pure_runs, key=lambda run: sum(map(value, run.cards)))
    points = total - sum(map(value, pure_run.cards))
    search = Search(hand, meld_rules, value, points + 1, most_steps)
    for run in pure_runs:  # A longer pure run splits into the two runs that are needed.
        if search.run(without=run.cards, needs_run=True):
            points, pure_run = search.best, run
    melds = [pure_run]
    if search.chosen:
        wilds = without(search.wilds, filter(meld_rules.is_wild, pure_run.cards))
        needed = sum(piece.wilds for piece in search.chosen)
        while len(wilds) - needed >= SHORTEST_MELD:
            count = min(LONGEST_SET, len(wilds) - needed)
            melds += meld_rules.readings([wilds.pop() for _ in range(count)])
        melds += build_melds(search.chosen, wilds, meld_rules)
        while joined := next(filter(_has_its_runs, join_runs(melds, meld_rules)), None):
            melds = joined
    deadwood = without(hand, (card for meld in melds for card in meld.cards))
    return Arrangement(in_order(melds), tuple(deadwood), points)


def show_discards(cards: Iterable[Card], meld_rules: MeldRules) -> list[Card]:
    """The cards whose discard leaves a valid show."""
    hand = list(cards)
    pure_runs = _pure_runs(hand, meld_rules)
    if not pure_runs or not _can_show(hand, pure_runs, meld_rules, loose=1):
        return []
    found = []
    for card in sorted(set(hand)):
        rest = without(hand, [card])
        kept = pure_runs if card in rest else [run for run in pure_runs if card not in run.cards]
        if kept and _can_show(rest, kept, meld_rules, loose=0):
            found.append(card)
    return found


def _can_show(hand: list[Card], pure_runs: list[Meld], rules: MeldRules, loose: int) -> bool:
    """Whether the hand has its two runs with at most `loose` natural cards left over."""
    search = Search(hand, rules, lambda card: 0 if rules.is_wild(card) else 1, limit=loose + 1)
    return any(search.run(without=run.cards, needs_run=True) for run in pure_runs)


def _pure_runs(hand: Sequence[Card], rules: MeldRules) -> list[Meld]:
    held = mask_of(hand)
    found = []
    for suit in SUITS:
        row = held >> 16 * suit & ROW
        # The ace and the 2 are copied to the bits above the king, to see quickly whether there is any run.
        if in_runs(row | (row & 0b110) << 13):
            ranks = {rank for rank in rules.ranks if row >> rank & 1}
            for length in range(SHORTEST_MELD, min(LONGEST_PIECE, len(ranks)) + 1):
                for span in filter(ranks.issuperset, rules.spans(length)):
                    found.append(Meld(tuple([card_of(rank, suit) for rank in span]), span, suit))
    return found


def _has_its_runs(melds: list[Meld]) -> bool:
    return sum(meld.is_run for meld in melds) >= RUNS_NEEDED and any(meld.is_pure_run for meld in melds)
