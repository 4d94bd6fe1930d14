"""The short melds that a hand could make, as the search needs them, and the way back to real melds.

A *piece* is the natural cards of a meld, with the fewest wild cards that complete it. A meld that splits into
two is no piece, so most span five ranks at most. Runs are joined up again at the end.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from rummy.cards import SUITS, Card, without
from rummy.cards.melds import SHORTEST_MELD, Meld, MeldRules
from rummy.solver.masks import COLUMN, ROW, cards_of, mask_of

LONGEST_PIECE = 2 * SHORTEST_MELD - 1
"""Of a set, and of a run where three cards make one and wild cards may outnumber the others."""


class Piece(NamedTuple):
    wilds: int
    """How many of the hand's wild cards it needs, `own` included."""
    room: int
    """How many more it could hold."""
    is_run: bool
    cards: tuple[Card, ...]
    own: Card | None
    """A wild card among `cards`, which is natural in its own place."""


def find_pieces(cards: Sequence[Card], wilds: int, rules: MeldRules) -> list[Piece]:
    """The pieces of these cards that need at most `wilds` wild cards."""
    held = mask_of(cards)
    rows = spades, hearts, diamonds, clubs = [held >> 16 * suit & ROW for suit in SUITS]
    pieces: list[Piece] = []
    for suit, row in enumerate(rows):
        if row.bit_count() + wilds >= rules.shortest_run:
            pieces += _run_pieces(row << 16 * suit, wilds, rules)
    fewest = max(SHORTEST_MELD - wilds, 1 if _has_lone_sets(rules) else 2)
    if rules.twins_in_sets or fewest == 1:
        ranks = spades | hearts | diamonds | clubs
    elif fewest == 2:
        ranks = spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)
    else:
        ranks = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    for spade in cards_of(ranks & ~(1 << rules.wild_rank)):
        alike = cards_of(held & COLUMN << spade)
        if rules.twins_in_sets:
            alike = tuple(sorted([card for card in cards if card in alike]))
        pieces += _set_pieces(alike, fewest, rules)
    return pieces


def _piece(cards: tuple[Card, ...], length: int, is_run: bool, rules: MeldRules) -> Piece:
    """The piece that wild cards fill up to `length`."""
    longest = rules.longest_run if is_run else rules.longest_set
    if not rules.wilds_may_outnumber:
        longest = min(longest, 2 * len(cards))
    return Piece(length - len(cards), longest - length, is_run, cards, None)


def _has_lone_sets(rules: MeldRules) -> bool:
    """Whether one card and two wild ones must be tried as a set. A run of three has more room as a rule."""
    run_is_as_good = rules.shortest_run == SHORTEST_MELD and rules.longest_run >= rules.longest_set
    return rules.wilds_may_outnumber and rules.needs_natural and not run_is_as_good


@lru_cache(maxsize=1 << 12)
def _set_pieces(alike: tuple[Card, ...], fewest: int, rules: MeldRules) -> tuple[Piece, ...]:
    """The set pieces in one rank, with at least `fewest` natural cards."""
    return tuple(
        _piece(cards, max(count, SHORTEST_MELD), False, rules)
        for count in range(min(LONGEST_PIECE, rules.longest_set), fewest - 1, -1)
        for cards in dict.fromkeys(combinations(alike, count))
    )


@lru_cache(maxsize=1 << 13)
def _run_pieces(held: int, wilds: int, rules: MeldRules) -> tuple[Piece, ...]:
    """The run pieces in one suit."""
    by_rank = {card.rank: card for card in cards_of(held)}
    pieces = _short_runs(by_rank, wilds, rules)
    if not rules.wilds_may_outnumber:
        pieces += _long_runs(by_rank, wilds, rules)
    if own := by_rank.get(rules.wild_rank):
        pieces = [
            each._replace(wilds=each.wilds + 1, own=own) if own in each.cards else each for each in pieces
        ]
        pieces = [each for each in pieces if each.wilds <= wilds]
    return tuple(pieces)


def _short_runs(by_rank: Mapping[int, Card], wilds: int, rules: MeldRules) -> list[Piece]:
    """Those that are too short to split."""
    pieces: dict[int, Piece] = {}
    for length in range(rules.shortest_run, min(2 * rules.shortest_run - 1, len(by_rank) + wilds) + 1):
        fewest = max(length - wilds, 1 if rules.wilds_may_outnumber else (length + 1) // 2)
        for span in rules.spans(length):
            if length > rules.shortest_run and not (span[0] in by_rank and span[-1] in by_rank):
                continue
            inside = [by_rank[rank] for rank in span if rank in by_rank]
            for count in range(fewest, len(inside) + 1):
                for cards in combinations(inside, count):
                    mask = sum([1 << card for card in cards])
                    if mask not in pieces:  # Shorter spans come first, and they need fewer wild cards.
                        pieces[mask] = _piece(cards, length, True, rules)
    return list(pieces.values())


def _long_runs(by_rank: Mapping[int, Card], wilds: int, rules: MeldRules) -> list[Piece]:
    """Where wild cards may not outnumber the others, a long run such as 3 JK JK JK 7 8 9 does not split."""
    pieces = []
    for length in range(2 * rules.shortest_run, len(by_rank) + min(wilds, len(by_rank)) + 1):
        for span in rules.spans(length):
            if span[0] in by_rank and span[-1] in by_rank:
                inside = {place for place, rank in enumerate(span) if rank in by_rank}
                for count in range(max(length - wilds, (length + 1) // 2), len(inside) + 1):
                    for places in filter(inside.issuperset, _unsplit(length, count, rules.shortest_run)):
                        pieces.append(
                            _piece(tuple([by_rank[span[at]] for at in places]), length, True, rules)
                        )
    return pieces


@cache
def _unsplit(length: int, count: int, shortest: int) -> tuple[tuple[int, ...], ...]:
    """The places that `count` natural cards can have in a run which splits only with more wild cards."""

    def splits(places: tuple[int, ...]) -> bool:
        for cut in range(1, count):
            low, high = max(shortest, places[cut - 1] + 1), max(shortest, length - places[cut])
            if low + high <= length and low <= 2 * cut and high <= 2 * (count - cut):
                return True
        return False

    ways = ((0, *inner, length - 1) for inner in combinations(range(1, length - 1), count - 2))
    return tuple(places for places in ways if not splits(places))


def build_melds(pieces: Sequence[Piece], wilds: Sequence[Card], rules: MeldRules) -> list[Meld]:
    """Deal the wild cards out to the pieces, from the last, as far as there is room."""
    spare = len(wilds) - sum([piece.wilds for piece in pieces])
    left = without(wilds, [piece.own for piece in pieces if piece.own])
    melds = []
    # Spare wild cards go first where one is already, to leave pure runs pure.
    for piece in sorted(pieces, key=lambda piece: -piece.wilds):
        extra = min(spare, piece.room)
        spare -= extra
        count = piece.wilds + extra - bool(piece.own)
        cards = [*piece.cards, *(left.pop() for _ in range(count))]
        melds.append(next(meld for meld in rules.readings(cards) if meld.is_run == piece.is_run))
    return melds


def join_runs(melds: Sequence[Meld], rules: MeldRules) -> Iterator[list[Meld]]:
    """Each way to put two of the runs end to end."""
    for (first, low), (second, high) in permutations(enumerate(melds), 2):
        if low.suit is not high.suit or low.suit is None:
            continue
        ranks = low.ranks + high.ranks
        if ranks in rules.spans(len(ranks)):
            others = [meld for index, meld in enumerate(melds) if index not in (first, second)]
            yield [*others, Meld(low.cards + high.cards, ranks, low.suit)]


def in_order(melds: Sequence[Meld]) -> tuple[Meld, ...]:
    """Runs by suit, then sets by rank."""
    return tuple(sorted(melds, key=lambda meld: (not meld.is_run, meld.suit or 0, meld.ranks)))
