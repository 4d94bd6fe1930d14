"""Gin's showdown: the knocker's least-deadwood arrangements, and the defender's best answer to one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from rummy.cards import RANKS, Card
from rummy.cards.melds import Arrangement, Meld, MeldRules
from rummy.solver.deadwood import arrange
from rummy.solver.masks import COLUMN, cards_of, in_runs, mask_deadwood, mask_of, one_pack_mask, set_choices

MOST_CHOICES = 6**4
"""Ways to choose the sets: enough for any hand of up to 18 cards."""


def showdown(knocker: Sequence[Card], defender: Sequence[Card]) -> tuple[Arrangement, Arrangement]:
    """Both hands as they are laid out. Of equal ways to show, the knocker picks the hardest to lay off on."""
    ways = [
        (shown, defend(defender, shown.melds if shown.points else ()))
        for shown in least_arrangements(knocker)
    ]
    return max(ways, key=lambda way: way[1].points)


def least_arrangements(cards: Iterable[Card]) -> list[Arrangement]:
    """Every arrangement with least deadwood. A long run stays whole: splitting it changes no layoff.

    A puzzle's hand can be so large that they are too many to try. It gets just one.
    """
    hand = one_pack_mask(cards)
    choices = [set_choices(hand & COLUMN << rank) for rank in RANKS]
    if prod(map(len, choices)) > MOST_CHOICES:
        return [arrange(cards_of(hand), MeldRules(), lambda card: card.pips)]
    least = mask_deadwood(hand)
    found = []
    for sets in product(*choices):
        rest = hand ^ sum(sets)
        deadwood = cards_of(rest ^ in_runs(rest))
        if sum(card.pips for card in deadwood) == least:
            melds = [*_runs(in_runs(rest)), *(_meld(chosen, is_run=False) for chosen in sets if chosen)]
            found.append(Arrangement(tuple(melds), deadwood, least))
    return found


def defend(cards: Iterable[Card], melds: Sequence[Meld]) -> Arrangement:
    """The best melds and layoffs on `melds` together. The layoffs come in an order in which each fits."""
    hand = one_pack_mask(cards)
    ways: dict[int, tuple[int, ...]] = {0: ()}  # The cards laid off, as one mask and as a list of bits.
    for chain in _chains(hand, melds):
        for laid, order in list(ways.items()):
            for bit in chain:
                if laid & bit:
                    break
                laid, order = laid | bit, (*order, bit)
                ways.setdefault(laid, order)
    best = min(ways, key=lambda laid: (mask_deadwood(hand ^ laid), laid.bit_count()))
    layoffs = tuple(card for bit in ways[best] for card in cards_of(bit))
    return replace(least_arrangements(cards_of(hand ^ best))[0], layoffs=layoffs)


def _chains(hand: int, melds: Sequence[Meld]) -> Iterator[list[int]]:
    """For each open end of a meld, the held cards that could go there one after another."""
    for meld in melds:
        if meld.is_run:
            for card, step in ((min(meld.cards), -1), (max(meld.cards), 1)):
                chain, place = [], card + step
                while hand >> place & 1:
                    chain.append(1 << place)
                    place += step
                yield chain
        elif fourth := hand & COLUMN << meld.ranks[0] & ~mask_of(meld.cards):
            yield [fourth]


def _runs(mask: int) -> Iterator[Meld]:
    while mask:
        # Adding the lowest bit carries through the lowest run, and clears it.
        rest = mask & mask + (mask & -mask)
        yield _meld(mask ^ rest, is_run=True)
        mask = rest


def _meld(mask: int, is_run: bool) -> Meld:
    cards = cards_of(mask)
    return Meld(cards, tuple(card.rank for card in cards), cards[0].suit if is_run else None)
