"""Lays a hand that has too many ways to try them all, by a search that can stop at any time.

It takes the card that the fewest lays could use, and tries the longest of those first, so its first plan
is already a good one. It looks for the plan that leaves the fewest cards, and then the least worth.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rummy.bots.budget import SEARCH, Budget
from rummy.cards import JOKER, Card
from rummy.cards.bags import COPIES, ONE, SHORT, bag_of, cards_in

A_CARD = 1000
"""More than the worth of any few cards."""


class Lay(NamedTuple):
    """A new meld, or cards laid off one after another on meld number `on`."""

    bag: int
    worth: int
    on: int | None
    start: tuple[Card, int] | None
    """The first card laid off, and the rank that it stands for."""
    cards: tuple[Card, ...]
    """Lowest first."""
    place: int = 0
    """A bit for the place on the table where it starts, if twins could both claim that."""


NOWHERE = 0
"""The `on` of a lay that leaves the hand without being laid."""
NOTHING = Lay(0, 0, NOWHERE, None, ())
"""What a plan starts with if it may start with anything."""


class LayPlan(NamedTuple):
    worth: int
    rest: int
    """The bag of cards that stay in the hand."""
    goes_out: bool = False
    is_rough: bool = False
    """Whether the search was cut short, so that there may be a better plan."""
    waits: bool = False
    """Whether nothing can be laid for want of an opening. The `rest` is then what is not kept for one."""
    swaps: int = 0

    @property
    def loose(self) -> list[Card]:
        return cards_in(self.rest)

    def laid(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        """The cards of the hand that go onto the table."""
        return () if self.waits else tuple((Counter(hand) - Counter(self.loose)).elements())


def merit(plan: LayPlan) -> tuple[bool, int]:
    return plan.goes_out, plan.worth


class Packing:
    """In `open_lays`, bit `n` says that lay `n` can still be made."""

    def __init__(
        self,
        hand: Sequence[Card],
        lays: Sequence[Lay],
        worth: Mapping[Card, int],
        budget: Budget,
        must_discard: bool,
    ) -> None:
        self._bag, self._size = bag_of(hand), len(hand)
        self._budget, self._must_discard = budget, must_discard
        self._lays = sorted(lays, key=lambda lay: (JOKER in lay.cards, -len(lay.cards)))
        self._uses = dict.fromkeys(worth, 0)
        self._layoffs = 0
        for index, lay in enumerate(self._lays):
            bit = 1 << index
            for card in lay.cards:
                self._uses[card] |= bit
            if lay.on:
                self._layoffs |= bit
        self._cards = [(COPIES[card], ONE[card], self._uses[card], A_CARD + worth[card]) for card in worth]
        """For each card: its bits in a bag, one of it, its lays, and the loss if it stays."""
        self._total = sum([A_CARD + worth[card] for card in hand])
        self._known: tuple[Lay, ...] | None = None
        """The lays of the first plan, from which each later search starts."""

    def best(self, starts: Sequence[Lay], new_melds: int) -> LayPlan:
        """The best plan that the budget finds, of those that begin with one of `starts`."""
        self._budget.begin_search(least=SEARCH // 4 if self._known is None else 0)
        self._loss, self._chosen = self._total + 1, tuple(starts[:1])
        self._goes_out = self._is_cut_short = False
        self._seen: dict[tuple[int, int, bool], int] = {}
        known = self._known or ()
        for start in (starts[0], *(lay for lay in starts[1:] if lay in known)):
            self._offer(self._mended(start, known, new_melds))
        for start in reversed(starts):
            if self._is_cut_short or self._goes_out:
                break
            self._choose(start, self._bag, (1 << len(self._lays)) - 1, new_melds, 0, ())
        if self._known is None:
            self._known = tuple([lay for lay in self._chosen if lay.on != NOWHERE])
        rest = self._bag - sum([lay.bag for lay in self._chosen])
        worth = sum([lay.worth for lay in self._chosen])
        return LayPlan(worth, rest, self._goes_out, is_rough=self._is_cut_short)

    def _mended(self, start: Lay, known: Sequence[Lay], new_melds: int) -> tuple[Lay, ...]:
        """`start`, and as much of the known plan as goes with it."""
        bag, chosen = self._bag - start.bag, [start]
        new_melds -= start.on is None
        for lay in known:
            left = bag - lay.bag
            if not left & SHORT and (left or not self._must_discard) and (new_melds > 0 or lay.on):
                bag, new_melds = left, new_melds - (lay.on is None)
                chosen.append(lay)
        return tuple(chosen)

    def _offer(self, chosen: tuple[Lay, ...]) -> None:
        left = self._size - sum([len(lay.cards) for lay in chosen])
        loss = self._total - A_CARD * (self._size - left) - sum([lay.worth for lay in chosen])
        if loss < self._loss and (left or not self._must_discard):
            self._loss, self._chosen, self._goes_out = loss, chosen, left <= 1

    def _choose(
        self, lay: Lay, bag: int, open_lays: int, new_melds: int, loss: int, chosen: tuple[Lay, ...]
    ) -> None:
        bag -= lay.bag
        for card in lay.cards:
            if not bag & COPIES[card]:
                open_lays &= ~self._uses[card]
        new_melds -= lay.on is None
        if new_melds <= 0:
            open_lays &= self._layoffs
        self._settle(bag, open_lays, new_melds, loss, (*chosen, lay))

    def _settle(self, bag: int, open_lays: int, new_melds: int, loss: int, chosen: tuple[Lay, ...]) -> None:
        """`bag` holds the cards still to settle, and `loss` counts those that were given up."""
        if not self._budget.allows(4 + len(self._cards) // 6):
            self._is_cut_short = True
            return
        fewest, tightest = len(self._lays) + 1, None
        for entry in self._cards:
            if copies := bag & entry[0]:
                if not (count := (open_lays & entry[2]).bit_count()):
                    bag, loss = bag - copies, loss + copies // entry[1] * entry[3]
                elif count < fewest:
                    fewest, tightest = count, entry
        key = bag, min(new_melds, 2), loss > 0  # A plan that has given up no card may lack its discard.
        if loss >= self._loss or loss >= self._seen.get(key, self._loss):
            return
        self._seen[key] = loss
        if tightest is None:
            self._offer(chosen)
            return
        field, one, uses, value = tightest
        choices = open_lays & uses
        while choices:
            lay = self._lays[(choices & -choices).bit_length() - 1]
            choices &= choices - 1
            if not (bag - lay.bag) & SHORT:
                self._choose(lay, bag, open_lays, new_melds, loss, chosen)
            if self._is_cut_short or self._goes_out:
                return
        copies = bag & field
        self._settle(bag - copies, open_lays & ~uses, new_melds, loss + copies // one * value, chosen)
