"""The search for a way to put on the table the cards that a player owes it, by melds, layoffs and swaps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rummy.cards import Card, without
from rummy.cards.melds import Meld, MeldRules
from rummy.cards.spans import spans_around
from rummy.solver.candidates import build, candidates, fillings, wild_cards


class Placement(NamedTuple):
    """One move: a new meld if `number` is None, a swap if it frees a wild card, and else a layoff."""

    number: int | None
    part: Meld
    """The cards that leave the hand."""
    whole: Meld
    freed: tuple[Card, ...] = ()


def still_owed(owed: Sequence[Card], laid: Sequence[Card]) -> tuple[Card, ...]:
    left = list(owed)
    for card in laid:
        if card in left:
            left.remove(card)
    return tuple(left)


def table_after(melds: Sequence[Meld], number: int | None, *new: Meld) -> tuple[Meld, ...]:
    return (*melds, *new) if number is None else (*melds[: number - 1], *new, *melds[number:])


class Placing:
    """One search, for a player who may lay off, and must hold back `keep` cards."""

    def __init__(self, rules: MeldRules, keep: int, may_swap_from: Callable[[Meld], bool]) -> None:
        self.rules, self.keep, self.may_swap_from = rules, keep, may_swap_from
        self._dead_ends: set[object] = set()

    def first_move(
        self, owed: Sequence[Card], hand: Sequence[Card], melds: Sequence[Meld], new_melds: float
    ) -> Placement | None:
        """The start of a way to place all of `owed`, which is not empty, with at most so many new melds."""
        state = (*sorted(owed), None, *sorted(hand), *(meld.cards + meld.ranks for meld in melds), new_melds)
        if len(hand) - len(owed) < self.keep or state in self._dead_ends:
            return None
        for move in self.moves(owed, hand, melds, may_meld=new_melds > 0):
            kept = [*without(hand, move.part.cards), *move.freed]
            left = still_owed(owed, move.part.cards) + move.freed
            table = table_after(melds, move.number, move.whole)
            if len(kept) >= self.keep and (
                not left or self.first_move(left, kept, table, new_melds - (move.number is None))
            ):
                return move
        self._dead_ends.add(state)
        return None

    def moves(
        self, owed: Sequence[Card], hand: Sequence[Card], melds: Sequence[Meld], *, may_meld: bool
    ) -> Iterator[Placement]:
        """Every move that lays the owed card that is hardest to place, then every swap, which may help it."""
        card, wilds = min(owed, key=self.rules.is_wild), wild_cards(hand, self.rules, owed)
        for number, meld in enumerate(melds, 1):
            if card in wilds or card.suit is meld.suit or (not meld.is_run and card.rank == meld.ranks[0]):
                for cards in self._additions(meld, hand, wilds):
                    if card in cards:
                        yield from (Placement(number, *way) for way in self.rules.extensions(meld, cards, 0))
        if may_meld:
            near = [other for other in hand if other.rank == card.rank or other.suit is card.suit]
            usable = hand if card in wilds else without(near, filter(self.rules.is_wild, near)) + wilds
            for each in candidates(usable, self.rules, len(wilds)):
                if card in each.cards or (card in wilds and each.wilds):
                    (meld,) = build([each], wilds, self.rules)
                    if card in meld.cards:
                        yield Placement(None, meld, meld)
        yield from self.swaps(hand, melds)

    def swaps(self, hand: Sequence[Card], melds: Sequence[Meld]) -> Iterator[Placement]:
        for number, meld in enumerate(melds, 1):
            if self.may_swap_from(meld) and meld.wild_places:
                for card in dict.fromkeys(hand):
                    if swapped := self.rules.swapped(meld, card):
                        part = Meld((card,), (card.rank,), meld.suit)
                        yield Placement(number, part, swapped[0], swapped[1:])

    def _additions(self, meld: Meld, hand: Sequence[Card], wilds: list[Card]) -> Iterator[tuple[Card, ...]]:
        """Cards that might go on a meld together, fewest first. Natural ones make room for wild ones."""
        rules, size = self.rules, len(meld.cards)
        if meld.suit is None:
            same = [card for card in hand if card.rank == meld.ranks[0]]
            for count in range(1, min(len(same) + len(wilds), rules.longest_set - size) + 1):
                for naturals in range(max(0, count - len(wilds)), count + 1):
                    yield from (
                        (*cards, *wilds[: count - naturals]) for cards in combinations(same, naturals)
                    )
            return
        held = {card for card in hand if card.suit is meld.suit}
        for length in range(size + 1, min(rules.longest_run, size + len(held) + len(wilds)) + 1):
            for span in spans_around(rules.ace, rules.ranks, length, meld.ranks):
                added = tuple([rank for rank in span if rank not in meld.ranks])
                for cards in fillings(added, meld.suit, held, len(wilds)):
                    spare = without(wilds, filter(rules.is_wild, cards))[: len(added) - len(cards)]
                    yield (*cards, *spare)
