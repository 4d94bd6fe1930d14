"""Which cards go together under one game's rules, worked out once."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

from rummy.cards import JOKER, SUITS, Card, card_of
from rummy.cards.melds import SHORTEST_MELD, Meld, MeldRules

Cards = tuple[Card, ...]


class MeldPatterns:
    def __init__(self, rules: MeldRules) -> None:
        self.rules = rules
        cards = [card_of(rank, suit) for suit in SUITS for rank in rules.ranks]
        self.runs: dict[Card, list[Cards]] = {card: [] for card in (*cards, JOKER)}
        """By card, each three to five in a row that hold it."""
        self.pairs: dict[Card, list[tuple[Card, Card]]] = {card: [] for card in self.runs}
        """By card, each two others that make a meld with it. Twins are left out."""
        for suit in SUITS:
            for span in (*rules.spans(3), *rules.spans(4), *rules.spans(5)):
                run = tuple(card_of(rank, suit) for rank in span)
                for card in run:
                    self.runs[card].append(run)
        for card in cards:
            for run in self.runs[card]:
                if len(run) == SHORTEST_MELD:
                    low, high = (other for other in run if other != card)
                    self.pairs[card].append((low, high))
            self.pairs[card] += combinations([other for other in self.of_rank(card) if other != card], 2)
        self.partners = {
            card: sorted({other for pair in self.pairs[card] for other in pair}) for card in self.pairs
        }
        """By card, those of its rank, and those of its suit that are at most two away."""
        if rules.shortest_run > SHORTEST_MELD:
            for card, pairs in self.pairs.items():
                pairs[:] = [pair for pair in pairs if pair[0].rank == card.rank]
        self.neighbours = {
            card: [other for other in self.partners[card] if abs(other - card) == 1] for card in self.pairs
        }
        self._chains: dict[Cards, list[Cards]] = {}

    @staticmethod
    def of_rank(card: Card) -> Cards:
        return tuple([card_of(card.rank, suit) for suit in SUITS])

    def chains(self, meld: Meld) -> list[Cards]:
        """For each open place of a meld, the cards that could be laid off there, one after another."""
        if meld.suit is None:
            return [(card,) for card in self.rules.wants(meld)]
        return self.beyond(tuple([card_of(rank, meld.suit) for rank in meld.ranks]))

    def beyond(self, run: Cards) -> list[Cards]:
        """The `chains` of a run of natural cards."""
        if run not in self._chains:
            self._chains[run] = [chain for upward in (False, True) if (chain := self._chain(run, upward))]
        return self._chains[run]

    def _chain(self, run: Cards, upward: bool) -> Cards:
        ranks, suit, chain = tuple(card.rank for card in run), SUITS[run[0].suit or 0], []
        while longer := [
            span for span in self.rules.spans(len(ranks) + 1) if (span[:-1] if upward else span[1:]) == ranks
        ]:
            ranks = longer[0]
            chain.append(card_of(ranks[-1 if upward else 0], suit))
        return tuple(chain)

    def layoffs(self, melds: Iterable[Meld]) -> set[Card]:
        """The natural cards that some meld takes."""
        return {chain[0] for meld in melds for chain in self.chains(meld)}

    def swaps(self, melds: Iterable[Meld]) -> set[Card]:
        """The cards that wild cards on the table stand for."""
        return {
            card
            for meld in melds
            for place in meld.wild_places
            for suit in SUITS
            if self.rules.swapped(meld, card := card_of(meld.ranks[place], suit))
        }

    def waits(self, card: Card, hand: Collection[Card]) -> list[tuple[Card, Card]]:
        """Each partner of `card` in the hand, with an out that the two of them lack."""
        return [
            (first, second) if first in hand else (second, first)
            for first, second in self.pairs[card]
            if (first in hand) != (second in hand)
        ]

    def outs(self, hand: Collection[Card]) -> set[Card]:
        """The cards that would complete a meld of the shortest kind with cards of the hand."""
        outs = {out for card in hand for _, out in self.waits(card, hand)}
        if self.rules.twins_in_sets:
            ranks = [card.rank for card in hand]
            paired = [card for card in hand if card is not JOKER and ranks.count(card.rank) > 1]
            outs.update(*map(self.of_rank, paired))
        if self.rules.shortest_run > SHORTEST_MELD:
            for run in {
                run for card in hand for run in self.runs[card] if len(run) == self.rules.shortest_run
            }:
                if len(missing := [card for card in run if card not in hand]) == 1:
                    outs.update(missing)
        return outs


@cache
def patterns_of(rules: MeldRules) -> MeldPatterns:
    return MeldPatterns(rules)
