"""Sets the cards that a player was dealt beside what a fair shuffle gives.

Every chance is counted exactly for the pack and hand size of each deal. Nothing is simulated.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from math import ceil, comb, erfc, floor, fsum, sqrt

from rummy.messages import N_
from web.history.matches.entries import MatchEntry, Pack

RARE = 0.05
"""A fair shuffle lands outside the usual range at most this often."""
RARE_DEVIATIONS = 1.96
BELL_FROM = 50.0
"""From this variance on, the normal curve stands in for the exact sum over all deals."""
FEW_DEALS = 20
SUITS = "SHDC"
RANKS = "A23456789TJQK"
JOKER = "JK"

MELDS = N_("Hands with a meld")
KINDS = {
    N_("Jokers"): (JOKER,),
    N_("Aces"): tuple("A" + suit for suit in SUITS),
    N_("Face cards"): tuple(rank + suit for rank in "KQJ" for suit in SUITS),
    N_("Spades"): tuple(rank + "S" for rank in RANKS),
    N_("Hearts"): tuple(rank + "H" for rank in RANKS),
    N_("Diamonds"): tuple(rank + "D" for rank in RANKS),
    N_("Clubs"): tuple(rank + "C" for rank in RANKS),
}

Chances = Sequence[float]
"""The chance of 0, 1, 2… of something."""


@dataclass(frozen=True, slots=True)
class Measure:
    dealt: int
    expected: float
    low: int
    high: int
    """The usual range, with both ends."""
    chance: float
    """Of a count at least so far out, on either side."""


@dataclass(frozen=True, slots=True)
class DealLuck:
    deals: int
    measures: dict[str, Measure]
    ranks: dict[str, Measure]

    @property
    def looks_fair(self) -> bool:
        """Each measure is another try at being rare, so each gets only its share of `RARE` (Bonferroni)."""
        return all(measure.chance >= RARE / len(self.measures) for measure in self.measures.values())


def luck_of(entries: Sequence[MatchEntry]) -> DealLuck:
    """A deal that was played again, from a seed or a link, counts once."""
    deals = {hand.dealt: entry.pack for entry in entries for hand in entry.hands if hand.dealt}
    hands = [(pack, dealt.split()) for dealt, pack in deals.items()]
    tables = Counter((pack, len(cards)) for pack, cards in hands)
    seen = Counter(" ".join(deals).split())

    def measure(dealt: int, chances: Callable[[Pack, int], Chances]) -> Measure:
        return compare(dealt, [(chances(*table), times) for table, times in tables.items()])

    def of_cards(cards: Sequence[str]) -> Measure:
        return measure(sum(seen[card] for card in cards), lambda pack, size: card_chances(pack, size, cards))

    measures = {MELDS: measure(sum(has_meld(pack, cards) for pack, cards in hands), meld_chances)}
    measures |= {name: of_cards(cards) for name, cards in KINDS.items()}
    ranks = {rank: of_cards([rank + suit for suit in SUITS]) for rank in RANKS}
    return DealLuck(len(deals), _possible(measures), _possible(ranks))


def _possible(measures: dict[str, Measure]) -> dict[str, Measure]:
    return {name: measure for name, measure in measures.items() if measure.expected}


def card_chances(pack: Pack, size: int, cards: Sequence[str]) -> Chances:
    """How many of these cards a hand holds: the hypergeometric distribution."""
    wanted = sum(pack.jokers if card == JOKER else pack.copies * (card[0] in pack.ranks) for card in cards)
    ways = [
        comb(wanted, count) * comb(pack.size - wanted, size - count) for count in range(min(wanted, size) + 1)
    ]
    return [way / comb(pack.size, size) for way in ways]


def has_meld(pack: Pack, cards: Sequence[str]) -> bool:
    """Three of a rank or three in a row, with no wild card and the ace low, in every game alike."""
    bits, held = _bits(pack.ranks), 0
    for card in cards:
        held |= bits.get(card, 0)
    a, b, c, d = held & 0xFFFF, held >> 16 & 0xFFFF, held >> 32 & 0xFFFF, held >> 48
    return bool(held & held >> 1 & held >> 2 or a & b & (c | d) or c & d & (a | b))


@cache
def _bits(ranks: str) -> dict[str, int]:
    """Each suit has 16 bits, with one for each rank in order."""
    return {
        rank + suit: 1 << 16 * SUITS.index(suit) + place for place, rank in enumerate(ranks) for suit in SUITS
    }


def meld_chances(pack: Pack, size: int) -> Chances:
    without = hands_without_meld(pack)[size] / comb(pack.size, size)
    return [without, 1 - without]


@cache
def hands_without_meld(pack: Pack) -> list[int]:
    """How many hands of 0 to 13 cards hold no meld.

    It goes up the ranks, and keeps the hands apart by the suits that they hold in the last two. The counts
    for all hand sizes travel as the digits of one number in base 2**64, where multiplying combines them.
    """
    digit, sizes = 1 << 64, 14
    any_copy = (1 + digit) ** pack.copies - 1
    choices = {suits: any_copy ** suits.bit_count() for suits in range(16) if suits.bit_count() < 3}
    ways = {(0, 0): (1 + digit) ** pack.jokers}
    for _rank in pack.ranks:
        grown: dict[tuple[int, int], int] = {}
        for ((before, last), count), (suits, copies) in product(ways.items(), choices.items()):
            if not before & last & suits:
                grown[last, suits] = grown.get((last, suits), 0) + count * copies
        ways = {suits: count % digit**sizes for suits, count in grown.items()}
    total = sum(ways.values())
    return [total // digit**size % digit for size in range(sizes)]


def compare(dealt: int, deals: Sequence[tuple[Chances, int]]) -> Measure:
    """Place a count among fair ones. `deals` has the chances for one deal, and how many were like it."""
    mean = variance = 0.0
    for chances, times in deals:
        one = fsum(count * chance for count, chance in enumerate(chances))
        mean += times * one
        variance += times * fsum((count - one) ** 2 * chance for count, chance in enumerate(chances))
    if variance >= BELL_FROM:
        reach = RARE_DEVIATIONS * sqrt(variance) + 0.5
        chance = erfc(max(0.0, abs(dealt - mean) - 0.5) / sqrt(2 * variance))
        return Measure(dealt, mean, ceil(mean - reach), floor(mean + reach), chance)
    total = _sum_of(deals)
    at_most, at_least = list(accumulate(total)), list(accumulate(reversed(total)))[::-1]
    usual = [count for count in range(len(total)) if min(at_most[count], at_least[count]) > RARE / 2]
    chance = min(1.0, 2 * at_most[dealt], 2 * at_least[dealt]) if dealt < len(total) else 0.0
    return Measure(dealt, mean, usual[0], usual[-1], chance)


def _sum_of(deals: Sequence[tuple[Chances, int]]) -> Chances:
    total = [1.0]
    for chances, times in deals:
        for _deal in range(times if len(chances) > 1 else 0):
            grown = [0.0] * (len(total) + len(chances) - 1)
            for more, chance in enumerate(chances):
                for count, so_far in enumerate(total, more):
                    grown[count] += so_far * chance
            while grown[-1] < 1e-12:
                grown.pop()
            total = grown
    return total
