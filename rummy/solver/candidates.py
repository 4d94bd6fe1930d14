"""The melds that a hand could make, with the wild cards counted but not yet chosen.

Unlike `MeldRules.melds_in`, these leave nothing out, so a search over them is exact.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy.cards import SUITS, Card, Suit, card_of, without
from rummy.cards.melds import SHORTEST_MELD, Meld, MeldRules
from rummy.cards.spans import Span, distinct


class Candidate(NamedTuple):
    cards: tuple[Card, ...]
    """Those that are themselves."""
    ranks: Span
    suit: Suit | None
    wilds: int
    """How many of the hand's wild cards it takes. A wild 2 in its own place is one of them."""


def candidates(hand: Sequence[Card], rules: MeldRules, wilds: int) -> Iterator[Candidate]:
    """All that take at most so many wild cards, the shortest first."""
    for size in range(SHORTEST_MELD, len(hand) + 1):
        yield from set_candidates(hand, rules, wilds, size)
        yield from run_candidates(hand, rules, wilds, size)


def set_candidates(hand: Sequence[Card], rules: MeldRules, wilds: int, size: int) -> Iterator[Candidate]:
    if size > rules.longest_set:
        return
    by_rank: dict[int, list[Card]] = {}
    for card in sorted(hand if rules.twins_in_sets else set(hand)):
        if not rules.is_wild(card):
            by_rank.setdefault(card.rank, []).append(card)
    for needed in range(min(wilds, rules.most_wilds(size)) + 1):
        for rank, cards in by_rank.items():
            for chosen in dict.fromkeys(combinations(cards, size - needed)):
                yield Candidate(chosen, (rank,) * size, None, needed)


def run_candidates(hand: Sequence[Card], rules: MeldRules, wilds: int, size: int) -> Iterator[Candidate]:
    if size >= rules.shortest_run:
        for suit in SUITS:
            held = frozenset([card for card in hand if card.suit is suit])
            if len(held) + wilds >= size:
                yield from _runs_in_suit(held, suit, rules, wilds, size)


@lru_cache(maxsize=1 << 10)
def _runs_in_suit(
    held: frozenset[Card], suit: Suit, rules: MeldRules, wilds: int, size: int
) -> Sequence[Candidate]:
    found = []
    for span in distinct(list(rules.spans(size))):
        for cards in fillings(span, suit, held, min(wilds, rules.most_wilds(size))):
            if (needed := size - len(cards) + sum(map(rules.is_wild, cards))) <= wilds:
                found.append(Candidate(cards, span, suit, needed))
    return found


def fillings(ranks: Span, suit: Suit, held: Collection[Card], wilds: int) -> Iterator[tuple[Card, ...]]:
    """Each choice of held cards for these places of a run that leaves at most so many to wild cards."""
    inside = [card for rank in ranks if (card := card_of(rank, suit)) in held]
    for count in range(len(inside), max(0, len(ranks) - wilds) - 1, -1):
        yield from combinations(inside, count)


def build(chosen: Sequence[Candidate], wilds: Sequence[Card], rules: MeldRules) -> tuple[Meld, ...]:
    """Make melds of candidates that share no card. `wilds` has the hand's, in the order to spend them."""
    spare = without(wilds, [card for each in chosen for card in each.cards if rules.is_wild(card)])
    melds = []
    for cards, ranks, suit, _wilds in chosen:
        missing = len(ranks) - len(cards)
        readings = rules.readings([*cards, *spare[:missing]])
        melds.append(next(meld for meld in readings if (meld.ranks, meld.suit) == (ranks, suit)))
        del spare[:missing]
    return tuple(melds)


def wild_cards(hand: Sequence[Card], rules: MeldRules, first: Collection[Card] = ()) -> list[Card]:
    """A hand's wild cards in the order to spend them: those in `first`, then the jokers."""
    wilds = sorted(filter(rules.is_wild, hand), reverse=True)
    owed = [card for card in first if rules.is_wild(card)]
    return owed + without(wilds, owed)
