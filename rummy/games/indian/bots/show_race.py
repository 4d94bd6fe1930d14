"""The race to a show, which also asks for the runs that make a lost hand cheaper."""

from functools import cached_property

from rummy.bots.skills.race import Race
from rummy.bots.skills.simulations import probability
from rummy.cards import Card
from rummy.cards.bags import ONE, SHORT, holds
from rummy.cards.melds import SHORTEST_MELD

MOST_FIRST_RUNS = 5


class ShowRace(Race):
    def run_chances(self, without: Card | None = None) -> tuple[float, float]:
        """The chances of having in time a pure run, and a second run beside it."""
        kept = self._bag - (0 if without is None else ONE[without])
        pure = both = seconds = 0
        runs = [(bag, first, second) for bag, first, second in self._runs if holds(kept, bag)]
        for count, (bag, first, _) in enumerate(runs):
            pure |= first
            if count < MOST_FIRST_RUNS and first & ~both:
                rest, seconds = kept - bag, 0
                for other, _, second in runs:
                    if not (rest - other) & SHORT:
                        seconds |= second
                both |= first & seconds
        # The long shots share the last second runs that were found, which is near enough.
        return probability(pure), probability(both | pure & seconds)

    @cached_property
    def _runs(self) -> list[tuple[int, int, int]]:
        """For each run of three: its bag, and its chances of ending pure and at all. Best first."""
        wilds = [*self._wilds, 0, 0]
        runs = [
            (group.bag, group.pure, group.fits[0] | wilds[1] & group.fits[1] | wilds[2] & group.fits[2])
            for group in self.groups
            if group.is_run and group.size == SHORTEST_MELD
        ]
        return sorted(runs, key=lambda run: -run[1].bit_count())
