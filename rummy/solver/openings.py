"""The search for an opening: melds that count at least so much together."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import inf
from typing import NamedTuple

from rummy.cards import ACE, JOKER, KING, Card
from rummy.cards.bags import COPIES, ONE, bag_of, cards_in, holds, lowest
from rummy.cards.melds import SHORTEST_MELD, Meld, MeldRules
from rummy.cards.spans import Span
from rummy.solver.candidates import Candidate, build, run_candidates, set_candidates, wild_cards


def opening_points(ranks: Span, value_of_rank: Callable[[int], int]) -> int:
    """What a meld counts, from the ranks that its cards stand for. An ace that begins a run counts 1."""
    is_low_ace = ranks[0] == ACE and ranks[1] != ACE
    return is_low_ace + sum(map(value_of_rank, ranks[is_low_ace:]))


def openings(
    hand: Sequence[Card],
    meld_rules: MeldRules,
    value_of_rank: Callable[[int], int],
    least: int,
    *,
    most_cards: float = inf,
    most_melds: float = inf,
    using: Card | None = None,
) -> Iterator[tuple[Meld, ...]]:
    """Openings, those with the fewest wild cards first. There is none only if the hand has none.

    Each has just enough melds, holds the card `using` if one is given, and reads its cards at their best.
    """
    wilds = wild_cards(hand, meld_rules, [using] if using else [])
    values = tuple([value_of_rank(rank) if rank in meld_rules.ranks else 0 for rank in range(KING + 1)])
    families: dict[tuple[bool, int | None], list[Card]] = {}  # Each suit for runs, and each rank for sets.
    for card in sorted(hand):
        if card is not JOKER:
            families.setdefault((False, card.rank), []).append(card)
            families.setdefault((True, card.suit), []).append(card)
    seen = set()
    for allowed in range(len(wilds) + 1):
        options = [
            option
            for (in_runs, _), cards in families.items()
            for option in _priced(tuple(cards), in_runs, meld_rules, values, allowed)
        ]
        if using and using not in wilds and not any(option.bag & COPIES[using] for option in options):
            continue
        search = _OpeningSearch(hand, options, values)
        # A limit that cannot bind would only make equal states of the search look different.
        room = inf if most_cards >= len(cards_in(search.meldable)) + allowed else most_cards
        left = _Left(search.meldable, search.total, allowed, max(1, least), room, most_melds)
        for chosen in search.holding(using, left, is_wild=using in wilds) if using else search.ways(left):
            if (key := tuple(sorted(chosen, key=lambda each: each[:2]))) not in seen:
                seen.add(key)
                melds = build(key, wilds, meld_rules)
                if not using or any(using in meld.cards for meld in melds):
                    yield melds


class _Left(NamedTuple):
    """What the rest of an opening may use, and the points that it still needs."""

    bag: int
    total: int
    """The most that the cards in the bag can count."""
    wilds: int
    points: int
    cards: float
    melds: float


class _Priced(NamedTuple):
    points: int
    bag: int
    total: int
    meld: Candidate


@lru_cache(maxsize=1 << 8)
def _priced(
    cards: tuple[Card, ...], in_runs: bool, rules: MeldRules, values: tuple[int, ...], wilds: int
) -> Sequence[_Priced]:
    """The melds of one suit or one rank. Each depth of a long pile changes only one of each."""
    find = run_candidates if in_runs else set_candidates
    return [
        _Priced(
            opening_points(each.ranks, values.__getitem__),
            bag_of(each.cards),
            sum([values[card.rank] for card in each.cards]),
            each,
        )
        for size in range(SHORTEST_MELD, len(cards) + wilds + 1)
        for each in find(cards, rules, wilds, size)
    ]


class _OpeningSearch:
    """Settles the lowest card that is left: it begins a meld, or stays in the hand."""

    def __init__(self, hand: Sequence[Card], options: list[_Priced], values: tuple[int, ...]) -> None:
        self.values, self.top_value = values, max(values)
        best: dict[tuple[int, int], _Priced] = {}
        for option in sorted(
            options, key=lambda each: (-each.points, len(each.meld.ranks), each.meld.suit is not None)
        ):
            best.setdefault((option.bag, len(option.meld.ranks)), option)
        self.options = list(best.values())
        self.by_lowest: dict[Card, list[_Priced]] = {}
        for option in self.options:
            self.by_lowest.setdefault(min(option.meld.cards), []).append(option)
        used = {card for option in self.options for card in option.meld.cards}
        meldable = [card for card in hand if card in used]
        self.meldable, self.total = bag_of(meldable), sum([values[card.rank] for card in meldable])
        self.dead_ends: dict[tuple[int, int, float, float], int] = {}
        """For what is left, the fewest points that it is known not to reach."""

    def holding(self, card: Card, left: _Left, *, is_wild: bool) -> Iterator[tuple[Candidate, ...]]:
        for option in self.options:
            cards, ranks, _suit, _wilds = option.meld
            if card in cards or (is_wild and len(cards) < len(ranks)):
                yield from self.starting_with(option, left)

    def starting_with(self, option: _Priced, left: _Left) -> Iterator[tuple[Candidate, ...]]:
        points, bag, total, meld = option
        size = len(meld.ranks)
        if meld.wilds <= left.wilds and size <= left.cards and left.melds and holds(left.bag, bag):
            rest = _Left(
                left.bag - bag,
                left.total - total,
                left.wilds - meld.wilds,
                left.points - points,
                left.cards - size,
                left.melds - 1,
            )
            for others in self.ways(rest):
                yield (meld, *others)

    def ways(self, left: _Left) -> Iterator[tuple[Candidate, ...]]:
        bag, total, wilds, points, cards, melds = left
        if points <= 0:
            yield ()
            return
        state = bag, wilds, cards, melds
        if not bag or total + wilds * self.top_value < points or self.dead_ends.get(state, inf) <= points:
            return
        card, is_dead = lowest(bag), True
        branches = [self.starting_with(option, left) for option in self.by_lowest.get(card, ())]
        unused = _Left(bag - ONE[card], total - self.values[card.rank], wilds, points, cards, melds)
        for way in chain(*branches, self.ways(unused)):
            is_dead = False
            yield way
        if is_dead:
            self.dead_ends[state] = points
