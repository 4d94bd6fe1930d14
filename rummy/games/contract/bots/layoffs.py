"""What a player who is down can get rid of: now, and once another card or two has come."""

from collections.abc import Iterable, Iterator, Sequence

from rummy.bots.skills.patterns import patterns_of
from rummy.cards import Card, card_of, without
from rummy.cards.melds import Meld
from rummy.games.contract.rules import Contract
from rummy.hand.moves import LayMeld, LayMelds, Layoff, Move, Swap
from rummy.hand.notation import as_named
from rummy.hand.view import View

LONGEST_BRIDGE = 3
"""How many wild cards in a row are tried, to reach a natural card from the end of a run."""

WORK = 10
"""For each card in the hand and each meld on the table."""

Gaps = dict[Card, tuple[Card, ...]]
"""By natural card, the fewest cards that have yet to come before it can be laid off or swapped."""


class Layout:
    """A seat's hand and the melds on the table, to try moves on."""

    def __init__(self, view: View, rules: Contract) -> None:
        self.hand, self.melds, self.seat = list(view.hand), list(view.melds), view.seat
        self.rules, self.may_swap = rules.meld_rules(), rules.may_swap
        self.owed = len(view.owed)
        """How many wild cards have to go back on the table."""
        self.work = WORK * len(self.hand) * (len(self.melds) + 1)
        """About what it costs a `Budget` to lay all that can be laid."""

    def play(self, move: Move) -> None:
        if isinstance(move, LayMeld | LayMelds):
            for part in move.melds if isinstance(move, LayMelds) else [move]:
                meld = next(meld for meld in self.rules.readings(part.cards) if as_named(part.jokers, meld))
                self.melds.append(meld.laid(self.seat))
            self.hand = without(self.hand, move.cards)
        elif isinstance(move, Layoff) and move.on:
            ways = self.rules.extensions(self.melds[move.on - 1], move.cards, self.seat)
            self._put(
                move.on - 1, next(whole for part, whole in ways if as_named(move.jokers, part)), move.cards
            )
        elif isinstance(move, Swap) and move.on:
            self._swap(move.on - 1, move.card)

    def lay_naturals(self) -> None:
        """Lay off greedily. A wild card is spent only to reach a natural one."""
        while self._extend(on_runs=True) or self._swap_any() or self._extend(on_runs=False) or self._bridge():
            pass

    def lay_wilds(self) -> None:
        """On sets first, from which nobody can take them."""
        for index in sorted(range(len(self.melds)), key=lambda index: self.melds[index].is_run):
            while self.wilds and (grown := self._grown(self.melds[index], self.wilds[0])):
                self._put(index, grown[0], self.wilds[:1])

    @property
    def wilds(self) -> list[Card]:
        return [card for card in self.hand if self.rules.is_wild(card)]

    @property
    def is_out(self) -> bool:
        """Whether no more is left than a card to discard."""
        return len(self.hand) <= 1 and not self.owed

    def gaps(self) -> Gaps:
        chains = [chain for meld in self.melds for chain in patterns_of(self.rules).chains(meld)]
        return gaps_in([*chains, *((card,) for _, card in self._swaps())], self.hand)

    def _put(self, index: int, meld: Meld, cards: Sequence[Card]) -> None:
        self.melds[index] = meld
        for card in cards:
            self.hand.remove(card)
        self.owed = max(0, self.owed - sum(map(self.rules.is_wild, cards)))

    def _grown(self, meld: Meld, card: Card) -> list[Meld]:
        return [whole for _, whole in self.rules.extensions(meld, (card,), self.seat)]

    def _fitting(self, meld: Meld) -> list[Card]:
        return [card for card in self.rules.wants(meld) if card in self.hand and not self.rules.is_wild(card)]

    def _extend(self, *, on_runs: bool) -> bool:
        before = len(self.hand)
        for index, meld in enumerate(self.melds):
            while meld.is_run == on_runs and (cards := self._fitting(self.melds[index])):
                self._put(index, self._grown(self.melds[index], cards[0])[0], cards[:1])
        return len(self.hand) < before

    def _swaps(self) -> Iterator[tuple[int, Card]]:
        """Each run with a wild card in it, and the card that would free that."""
        for index, meld in enumerate(self.melds if self.may_swap else ()):
            if meld.suit is not None:
                yield from ((index, card_of(meld.ranks[place], meld.suit)) for place in meld.wild_places)

    def _swap_any(self) -> bool:
        for index, card in self._swaps():
            if card in self.hand and not self.rules.is_wild(card):
                self._swap(index, card)
                return True
        return False

    def _swap(self, index: int, card: Card) -> None:
        if swapped := self.rules.swapped(self.melds[index], card):
            self.melds[index], freed = swapped
            self.hand = [*without(self.hand, [card]), freed]
            self.owed += 1

    def _bridge(self) -> bool:
        """Lay the fewest wild cards on a run that bring a held card within reach, the highest such card."""
        wilds = self.wilds[:LONGEST_BRIDGE]
        suits = {card.suit for card in self.hand if not self.rules.is_wild(card)}
        runs = [(index, meld) for index, meld in enumerate(self.melds) if meld.is_run and meld.suit in suits]
        for count, wild in enumerate(wilds, 1):
            runs = list(
                dict.fromkeys((index, grown) for index, run in runs for grown in self._grown(run, wild))
            )
            if reached := [(card.pips, index, run) for index, run in runs for card in self._fitting(run)]:
                _, index, run = max(reached, key=lambda found: found[0])
                self._put(index, run, wilds[:count])
                return True
        return False


def gaps_in(chains: Iterable[Sequence[Card]], hand: Sequence[Card]) -> Gaps:
    """By card of some chains of layoffs, the fewest cards before it that the hand lacks, up to two."""
    gaps: Gaps = {}
    for chain in chains:
        gap: tuple[Card, ...] = ()
        for card in chain:
            if len(gap) <= len(gaps.get(card, gap)):
                gaps[card] = gap
            if card not in hand and len(gap := (*gap, card)) > 2:
                break
    return gaps
