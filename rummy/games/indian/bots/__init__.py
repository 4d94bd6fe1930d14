"""The three levels for Indian rummy."""

from collections.abc import Sequence
from functools import cached_property

from rummy import solver
from rummy.bots.choices import Thinking
from rummy.bots.levels.habits import Habits
from rummy.cards import Card, without
from rummy.games.indian.bots.expert import IndianExpert
from rummy.games.indian.moves import Declare
from rummy.games.indian.rules import Indian
from rummy.hand.moves import DRAW_DISCARD, Move
from rummy.rules import MOST_STEPS

RUN_OUT_WORTH = 4
"""While a run is lacking, a card that would make one counts this much more than other outs."""


class IndianHabits(Habits[Indian]):
    """First a pure run, then a second run, then the rest. They never drop."""

    def draw(self) -> Thinking[Move]:
        yield
        if DRAW_DISCARD not in self.view.legal_moves:
            return self.leave_pile()
        runs, loose = self.sorted_hand
        runs_after, loose_after = self.sort((*self.view.hand, self.view.discard[-1]))
        helps = runs_after > runs or (runs_after == runs and len(loose_after) <= len(loose))
        return DRAW_DISCARD if self.wants_top(helps) else self.leave_pile()

    def play(self) -> Thinking[Move]:
        yield
        return shows[0] if (shows := self.legal(Declare)) else self.discard(self.sorted_hand[1])

    def discard_gain(self, card: Card, kept: Sequence[Card]) -> int:
        runs, _ = self.sorted_hand
        hand = kept if runs else without(self.view.hand, [card])
        for_runs = {
            out for held in hand for _, out in self.patterns.waits(held, hand) if out.rank != held.rank
        }
        return super().discard_gain(card, kept) + (RUN_OUT_WORTH * len(for_runs) if runs < 2 else 0)

    @cached_property
    def sorted_hand(self) -> tuple[int, Sequence[Card]]:
        return self.sort(self.view.hand)

    def sort(self, hand: Sequence[Card]) -> tuple[int, Sequence[Card]]:
        """How many of the two runs that a show needs are there, and the loose cards.

        Until both are, wild cards are kept for them, and sets stand only if they leave room.
        """
        shown = self.grouped(hand)
        runs = min(2, sum(meld.is_run for meld in shown.melds))
        loose = [card for card in shown.deadwood if not self.meld_rules.is_wild(card)]
        if runs == 2:
            return runs, loose
        unset = solver.arrange(loose, self.meld_rules, self.rules.value, MOST_STEPS).deadwood
        return runs, unset if len(unset) > 3 else loose


choose, best_move, rank = IndianHabits.choose, IndianExpert.best_move, IndianExpert.rank
