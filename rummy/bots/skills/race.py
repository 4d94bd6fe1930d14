"""The chance of finishing a hand before anyone else does, for each card that could be given up.

A *route* shares the hand out into groups, and leaves the other places to cards that lengthen a meld. The
race lists the routes that lack the fewest cards, and finds the simulations in which any of them comes off.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rummy.bots.choices import Thinking
from rummy.bots.skills.partial_melds import PartialMeld, PartialMeldFinder, Supply
from rummy.bots.skills.patterns import MeldPatterns
from rummy.bots.skills.simulations import ALWAYS, at_least, probability
from rummy.cards import Card
from rummy.cards.bags import ONE, SHORT, bag_of
from rummy.cards.melds import Meld

MOST_RACE_STEPS = 3000
MOST_TRIES = 150_000
"""Of a group against a route, in all the steps together."""
TRIES_A_PAUSE = 10_000
MOST_ROUTES = 240
MOST_EXTRAS = 5
WILDS_HOPED_FOR = 2


class Goal(NamedTuple):
    """What a finished hand looks like."""

    size: int
    """How many cards it has in melds and layoffs."""
    may_exceed: bool = False
    """Whether one more will do too, with no last discard."""
    runs: int = 0
    """How many runs it needs. If any, one must be pure."""
    table: Sequence[Meld] = ()
    """The melds that take layoffs."""
    laid: int = 0
    """The bag of cards that cannot be given up."""
    lone_cards: bool = True
    detour: int = 1
    """How many more missing cards than the fewest a route may have, and still be counted."""


class _Route(NamedTuple):
    missing: int
    spare: int
    room: int
    groups: tuple[PartialMeld, ...]


class Race:
    """Make one, `run` it, and then ask it."""

    def __init__(self, patterns: MeldPatterns, hand: Sequence[Card], supply: Supply, goal: Goal) -> None:
        self._goal, self._bag = goal, bag_of(hand)
        is_wild = patterns.rules.is_wild
        held_wilds = sum(map(is_wild, hand))
        wilds = [chance for card in patterns.pairs if is_wild(card) and (chance := supply.drawn(card))]
        self._wilds = [ALWAYS] * held_wilds + at_least(wilds, [ALWAYS] + [0] * WILDS_HOPED_FOR * bool(wilds))
        finder = PartialMeldFinder(patterns, hand, supply)
        reach = min(len(self._wilds), 3) - 1
        self.groups = [g for g in finder.groups(goal.table, lone_cards=goal.lone_cards) if g.fits[reach]]
        self.groups.sort(key=lambda group: (group.gaps / group.size, -group.fits[0].bit_count(), -group.size))
        layoffs = finder.extras(
            dict.fromkeys(chain for meld in goal.table for chain in patterns.chains(meld))
        )
        self._layoffs = at_least(layoffs, [ALWAYS] + [0] * MOST_EXTRAS)
        self._must_spare = len(hand) > goal.size
        self._chances: dict[int, int] = {}
        """By the bag that a route leaves over, the chance that such a route comes off."""

    def run(self) -> Thinking[Self]:
        yield
        routes = yield from self._routes()
        for count, route in enumerate(routes):
            if count % 80 == 0:
                yield
            self._chances[route.spare] = self._chances.get(route.spare, 0) | self._chance(route)
        return self

    def chance(self, without: Card | None = None, laid: int = 0) -> float:
        """The chance of finishing in time if one card is given up, and the bag `laid` is all used."""
        gone, wins = 0 if without is None else ONE[without], 0
        for spare, chance in self._chances.items():
            if not (spare - gone) & SHORT and not spare & laid:
                wins |= chance
        return probability(wins)

    def _routes(self) -> Thinking[list[_Route]]:
        """Depth first, and the fullest groups first, so that an early good route cuts the search short."""
        goal, routes = self._goal, list[_Route]()
        entries = [(g.bag, g.size, g.gaps, g.gaps / g.size, g) for g in self.groups]
        most, least_room = goal.size + goal.detour, -goal.may_exceed
        stack: list[tuple[int, int, int, int, tuple[PartialMeld, ...]]] = [(0, self._bag, goal.size, 0, ())]
        tries = pause = 0
        for step in range(MOST_RACE_STEPS):
            if not stack or tries > MOST_TRIES:
                break
            if step % 500 == 499 or tries > pause + TRIES_A_PAUSE:
                pause = tries
                yield
            start, spare, room, gaps, chosen = stack.pop()
            missing = gaps + max(room, 0)
            if missing <= most and room <= MOST_EXTRAS and self._is_whole(spare, chosen):
                routes.append(_Route(missing, spare, max(room, 0), chosen))
                most = min(most, missing + goal.detour)
            branches, index = [], start
            for index in range(start, len(entries) if room > 0 else 0):
                bag, size, lacks, share, group = entries[index]
                if gaps + room * share > most + 1e-9:
                    break  # No later group is any fuller.
                if room - size >= least_room and not (spare - bag) & SHORT:
                    branches.append((index, spare - bag, room - size, gaps + lacks, (*chosen, group)))
            tries += index - start + 4 * len(branches)
            stack += reversed(branches)
        routes = [route for route in routes if route.missing <= most]
        return sorted(routes, key=lambda route: route.missing)[:MOST_ROUTES]

    def _is_whole(self, spare: int, groups: tuple[PartialMeld, ...]) -> bool:
        if spare & self._goal.laid or (not spare and self._must_spare):
            return False
        if not self._goal.runs:
            return True
        runs = [group.pure for group in groups if group.is_run]
        return len(runs) >= self._goal.runs and any(runs)

    def _chance(self, route: _Route) -> int:
        wilds, pure = self._wilds, 0 if self._goal.runs else ALWAYS
        for group in route.groups:
            pure |= group.pure
            if group.gaps:
                # Item `n` of `wilds` is the chance that all is well so far, with `n` wild cards to spare.
                none, one, two = group.fits
                padded = [*wilds, 0, 0]
                wilds = [
                    padded[n] & none | padded[n + 1] & one | padded[n + 2] & two for n in range(len(wilds))
                ]
        if not route.room:
            return wilds[0] & pure
        more = [extra for group in route.groups for extra in group.extras]
        extras, wins = at_least(more, self._layoffs[: route.room + 1]), 0
        for spare_wilds, others in zip(wilds, reversed(extras), strict=False):
            wins |= spare_wilds & others
        return wins & pure
