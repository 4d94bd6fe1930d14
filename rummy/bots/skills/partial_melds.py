"""The melds that a hand has or has begun, each with its chance of being finished in time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rummy.bots.skills.odds import CardOdds
from rummy.bots.skills.patterns import Cards, MeldPatterns
from rummy.bots.skills.simulations import ALWAYS, happens
from rummy.cards import Card
from rummy.cards.bags import bag_of
from rummy.cards.melds import LONGEST_SET, SHORTEST_MELD, Meld

FROM_THE_PILE = 0.8
"""How often a card is discarded to a seat, for each time that the seat draws it."""
KEEPS_THE_FIRST = 0.7
"""Of two missing cards the first may be thrown away, or come too early. This is how often it is of use."""
_KEEP_STREAM, _ORDER_STREAM = 65, 66


Arrivals = Callable[[Card], int]
"""The chance that a card comes in time."""


class Supply(NamedTuple):
    """Where missing cards come from."""

    drawn: Arrivals
    """Into the hand, whether or not they complete a meld."""
    offered: Arrivals
    """That, or within reach of a player who can meld them at once."""


def stock_and_pile(odds: CardOdds, turns: float, draws_now: int = 0) -> Supply:
    """The supply for a seat that expects so many more turns."""

    def drawn(card: Card, boost: float = 1.0) -> int:
        draw = odds.draw_chance(card)
        return happens(card, draws_now * draw, turns * draw * boost) if draw else 0

    def offered(card: Card) -> int:
        return drawn(card, 1.0 if odds.patterns.rules.is_wild(card) else 1 + FROM_THE_PILE)

    return Supply(cache(drawn), cache(offered))


@dataclass(slots=True)
class PartialMeld:
    """Held `cards` that would fill `size` places, in any of the melds that they could become."""

    cards: Cards
    bag: int
    size: int
    is_run: bool
    fits: list[int]
    """Item `n` is the chance that `n` wild cards are enough to finish it."""
    pure: int = 0
    """The chance that it becomes a pure run."""
    extras: tuple[int, ...] = ()
    """The chance of each further card that could be added to it."""

    @property
    def gaps(self) -> int:
        return self.size - len(self.cards)


class PartialMeldFinder:
    def __init__(self, patterns: MeldPatterns, hand: Sequence[Card], supply: Supply) -> None:
        self._patterns, self._supply, self._hand = patterns, supply, set(hand)
        self._is_wild = patterns.rules.is_wild
        self._held = sorted(card for card in self._hand if not self._is_wild(card))
        self._groups: dict[tuple[Cards, int], PartialMeld] = {}
        self._kept = happens(_KEEP_STREAM, 2, 0, KEEPS_THE_FIRST)
        self._in_order = happens(_ORDER_STREAM, 2, 0, 0.5)

    def groups(self, table: Iterable[Meld], *, lone_cards: bool) -> list[PartialMeld]:
        """New melds, and layoffs on `table`. With `lone_cards`, one card is enough to begin a meld."""
        held = set(self._held)
        for run in dict.fromkeys(run for card in self._held for run in self._patterns.runs[card]):
            inside = tuple([card for card in run if card in held])
            if len(run) == SHORTEST_MELD:
                for count in range(1 if lone_cards else 2, len(inside) + 1):
                    for cards in combinations(inside, count):
                        self._add(cards, run, is_run=True)
            elif len(inside) >= SHORTEST_MELD and run[0] in held and run[-1] in held:
                self._add(inside, run, is_run=True)
        for rank in dict.fromkeys(map(self._patterns.of_rank, self._held)):
            for meld in (*combinations(rank, SHORTEST_MELD), rank):
                inside = tuple([card for card in meld if card in held])
                fewest = LONGEST_SET if meld is rank else 1 if lone_cards else 2
                for count in range(fewest, len(inside) + 1):
                    for cards in combinations(inside, count):
                        self._add(cards, meld, is_run=False)
        for meld_laid in table:
            for chain in self._patterns.chains(meld_laid):
                for size in range(1, min(len(chain), 2) + 1):
                    if chain[size - 1] in held:
                        cards = tuple([card for card in chain[:size] if card in held])
                        self._add(cards, chain[:size], is_run=False).extras = self.extras([chain[size:]])
        return list(self._groups.values())

    def extras(self, chains: Iterable[Cards]) -> tuple[int, ...]:
        """The chances of the first two cards of each chain."""
        chances = []
        for chain in chains:
            if chain and (first := self._natural(self._supply.offered, chain[0])):
                chances.append(first)
                if len(chain) > 1:
                    chances.append(first & self._natural(self._supply.offered, chain[1]) & self._in_order)
        return tuple(chances)

    def _natural(self, arrivals: Arrivals, card: Card) -> int:
        return 0 if self._is_wild(card) else arrivals(card)

    def _add(self, cards: Cards, meld: Cards, *, is_run: bool) -> PartialMeld:
        group = self._groups.get((cards, len(meld)))
        if group is None:
            group = self._groups[cards, len(meld)] = PartialMeld(
                cards, bag_of(cards), len(meld), is_run, [0, 0, 0]
            )
        gaps = [card for card in meld if card not in cards]
        natural = [card for card in gaps if not self._is_wild(card)]
        for wilds, chance in enumerate(self._fills(natural), len(gaps) - len(natural)):
            if wilds < len(group.fits):
                group.fits[wilds] |= chance
        if is_run:
            # A card of the wild rank is natural in its own place.
            group.pure |= self._fills([c for c in gaps if c in natural or c not in self._hand])[0]
        if len(meld) >= SHORTEST_MELD and len(gaps) < 2:
            others = [(card,) for card in self._patterns.of_rank(meld[0]) if card not in meld]
            extras = self.extras(self._patterns.beyond(meld) if is_run else others)
            if gaps:
                later = group.extras[0] if group.extras else 0
                for extra in extras:
                    later |= extra & self._natural(self._supply.offered, gaps[0]) & self._kept
                extras = (later,)
            group.extras = extras
        return group

    def _fills(self, gaps: list[Card]) -> tuple[int, int, int]:
        """The chances that no gap, at most one, and at most two stay open."""
        if not gaps:
            return ALWAYS, ALWAYS, ALWAYS
        drawn, offered = self._supply
        if len(gaps) == 1:
            return offered(gaps[0]), ALWAYS, ALWAYS
        first, second = gaps
        both = drawn(first) & offered(second) | offered(first) & drawn(second)
        return both & self._kept, (drawn(first) | drawn(second)) & self._kept, ALWAYS
