"""The three levels for Conquian."""

from rummy.bots.choices import Thinking
from rummy.bots.levels.habits import OVERLOOKS_LAYOFF, Habits
from rummy.cards import Card, without
from rummy.games.conquian.bots.expert import ConquianExpert, loose_cards, on_table
from rummy.games.conquian.moves import Take
from rummy.games.conquian.rules import Conquian
from rummy.hand.moves import PASS, Move

MOST_TAKES = 500
"""No more are weighed. Only a puzzle's hand has so many."""


class ConquianHabits(Habits[Conquian]):
    def play(self) -> Thinking[Move]:
        yield
        return self.discard(loose_cards(self))

    def draw(self) -> Thinking[Move]:
        """A beginner overlooks some offers, though never the one that wins. A casual player takes all that
        it can, unless that leaves it with nothing to wait for.
        """
        takes, merits = sorted(self.legal(Take), key=self.short_after)[:MOST_TAKES], {}
        if takes and self.is_beginner:
            return PASS if self.short_after(takes[0]) > 0 and self.slips(OVERLOOKS_LAYOFF) else takes[0]
        for take in takes:
            yield
            if not self.is_dead_end(take):
                merits[take] = -self.short_after(take), len(self.ends(take))
        return max(merits, key=merits.__getitem__) if merits else PASS

    def short_after(self, take: Take) -> int:
        """How many cards a complete hand would still lack."""
        return self.rules.complete_hand - sum(map(len, take.groups))

    def ends(self, take: Take) -> set[Card]:
        """The cards that would lengthen the melds of a take, but for those that lie on the table."""
        ends = self.patterns.layoffs(self.meld_rules.readings(group)[0] for group in take.groups)
        return ends.difference(*take.groups, on_table(self.view, 1 - self.view.seat))

    def is_dead_end(self, take: Take) -> bool:
        """Whether a take gives up a live pair that would have won, or leaves nothing that could."""
        view = self.view
        if self.short_after(take) not in (1, 2):
            return False
        kept = without([*view.hand, *on_table(view, view.seat), view.discard[-1]], take.named_cards())
        only_lengthens = len(kept) == len(view.hand) == 2
        return not self.ends(take) or (only_lengthens and bool(self.outs(kept)))


choose, best_move, rank = ConquianHabits.choose, ConquianExpert.best_move, ConquianExpert.rank
