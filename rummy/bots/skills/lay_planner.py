"""Plans what to put on the table in this turn, for the games with melds and layoffs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from rummy.bots.budget import Budget
from rummy.bots.skills.packing import NOTHING, NOWHERE, Lay, LayPlan, Packing, merit
from rummy.bots.skills.patterns import patterns_of
from rummy.cards import JOKER, Card
from rummy.cards.bags import COPIES, ONE, SHORT, bag_of, cards_in, holds, lowest
from rummy.cards.melds import SHORTEST_MELD, Meld
from rummy.hand.moves import LayMeld, Layoff
from rummy.hand.view import View
from rummy.rules.registry import rules_of
from rummy.solver.candidates import wild_cards

LARGE_HAND = 14
"""Beyond this, jokers are tried only beside cards that make no meld by themselves: the ways are too many."""
HUGE_HAND = 24
"""Beyond this, no budget would last for trying every way."""
MANY = 99
"""New melds in a turn, when there is no limit."""


class LayLimits(NamedTuple):
    """What a game's own rules ask of this turn."""

    must_lay: Card | None = None
    new_melds: int = MANY
    meld_first: bool = False
    """Whether layoffs have to wait for a new meld."""
    minds_twins: bool = False
    """If not, a plan may count on laying off both of two twins in one place."""


class _TooManyWaysError(Exception):
    pass


class LayPlanner:
    """The ways to lay a hand. Plans put the most `worth` on the table, and go out if they can.

    Each question is one search within the budget: of every way if that lasts, and by `Packing` if not.
    The search plays every wild card as a joker.
    """

    def __init__(
        self, view: View, hand: Sequence[Card], worth: Mapping[Card, int], budget: Budget, limits: LayLimits
    ) -> None:
        self._rules = rules_of(view)
        self._patterns = patterns_of(self._rules.meld_rules())
        duty, self._new_melds, self._meld_first, self._minds_twins = limits
        self._must_lay = duty and self._as_joker(duty)
        self._wilds = wild_cards(hand, self._patterns.rules, [duty] if duty and duty in hand else [])
        self._worth = {self._as_joker(card): worth[card] for card in hand}
        hand = list(map(self._as_joker, hand))
        self._bag, self._hand, self._table, self._budget = bag_of(hand), hand, view.melds, budget
        self._must_discard = self._rules.may_float or self._rules.cards_to_keep > 0
        """Whether only a discard goes out."""
        self._lays = list(dict.fromkeys([*self._melds(hand), *self._layoffs()]))
        self._by_lowest: dict[Card, list[Lay]] = {card: [] for card in hand}
        usable = 0
        for lay in self._lays:
            self._by_lowest[lay.cards[0]].append(lay)
            usable |= lay.bag
        budget.spend(20 * len(hand) + 6 * len(self._lays))
        self._useless = bag_of([card for card in hand if not usable & COPIES[card]])
        self._best: dict[tuple[int, int, int], tuple[int, int]] = {}
        self._cleared: dict[tuple[int, int, int, int], int | None] = {}

    def _as_joker(self, card: Card) -> Card:
        return JOKER if self._patterns.rules.is_wild(card) else card

    def _as_held(self, bag: int) -> int:
        """With the wild cards that the hand would spend last, in place of the search's jokers."""
        count = (bag & COPIES[JOKER]) // ONE[JOKER]
        return bag - count * ONE[JOKER] + bag_of(self._wilds[-count:]) if count else bag

    def best(self) -> LayPlan:
        keep = self._rules.cards_to_keep
        if self._must_lay is None and not self._meld_first and not keep:
            return self._best_of([NOTHING])
        starts = [
            lay
            for lay in self._lays
            if (self._new_melds if lay.on is None else not self._meld_first)
            and (self._must_lay is None or lay.bag & COPIES[self._must_lay])
            and not (keep and lay.bag == self._bag)
        ]
        idle = LayPlan(0, self._as_held(self._bag), len(self._hand) == 1)
        if not starts:
            return idle
        return self._best_of(starts) if self._must_lay else max(idle, self._best_of(starts), key=merit)

    def loose_without(self, card: Card) -> list[Card]:
        """What would stay unlaid if this card were gone."""
        card = self._as_joker(card)
        if len(self._hand) <= HUGE_HAND:
            self._budget.begin_search()
            with suppress(_TooManyWaysError):
                return cards_in(self._as_held(self._most(self._bag - ONE[card], self._new_melds, 0)[1]))
        return cards_in(
            self._as_held(self._packing.best([self._lay_of([card], NOWHERE)], self._new_melds).rest)
        )

    def after(self, move: LayMeld | Layoff) -> LayPlan:
        """The best plan that starts with this move, which may be the start of a longer lay."""
        cards = list(map(self._as_joker, move.cards))
        if isinstance(move, Layoff):
            lay = self._lay_of(cards, move.on, move.jokers[0].rank if move.jokers else move.cards[0].rank)
        else:
            lay = self._lay_of(cards)
        # A meld's named joker may lie at the wrong end for a longer one, which is a legal move itself.
        is_fixed = isinstance(move, LayMeld) and move.jokers
        others = [] if is_fixed else self._with_card[cards[0]]
        self._budget.spend(30 + len(others) // 4)
        longer = [o for o in others if (o.on, o.start) == (lay.on, lay.start) and holds(o.bag, lay.bag)]
        return self._best_of([lay, *longer])

    @cached_property
    def _with_card(self) -> dict[Card, list[Lay]]:
        found: dict[Card, list[Lay]] = {card: [] for card in self._worth}
        for lay in self._lays:
            for card in set(lay.cards):
                found[card].append(lay)
        return found

    @cached_property
    def _packing(self) -> Packing:
        return Packing(self._hand, self._lays, self._worth, self._budget, self._must_discard)

    def _best_of(self, starts: list[Lay]) -> LayPlan:
        plan = self._search(starts)
        return plan._replace(rest=self._as_held(plan.rest)) if self._wilds else plan

    def _search(self, starts: list[Lay]) -> LayPlan:
        if len(self._hand) > HUGE_HAND:
            return self._packing.best(starts, self._new_melds)
        plans, unsolved = [], []
        self._budget.begin_search()
        for lay in starts:
            try:
                plans.append(self._starting_with(lay))
            except _TooManyWaysError:
                unsolved.append(lay)
        if not unsolved:
            return max(plans, key=merit)
        packed = self._packing.best(unsolved, self._new_melds)
        return max([*plans, packed], key=merit)._replace(is_rough=packed.is_rough)

    def _starting_with(self, lay: Lay) -> LayPlan:
        bag, new_melds = self._bag - lay.bag, self._new_melds - (lay.on is None)
        new_melds = MANY if new_melds > 1 else new_melds
        last = self._clear(bag, new_melds, lay.place, 1)
        if last is not None and (last or not self._must_discard):
            return LayPlan(lay.worth + self._lay_of(cards_in(bag - last)).worth, last, goes_out=True)
        more, rest = self._most(bag, new_melds, lay.place)
        return LayPlan(lay.worth + more, rest)

    def _most(self, bag: int, new_melds: int, taken: int) -> tuple[int, int]:
        """The most worth that can be laid, and the bag that is then left. `taken` has the places used."""
        if not bag:
            return 0, 0
        if (key := (bag, new_melds, taken)) not in self._best:
            card = self._next_card(bag)
            worth, rest = self._most(bag - ONE[card], new_melds, taken)
            best = worth, rest + ONE[card]
            for lay, left, allowed in self._steps(bag, card, new_melds, taken):
                worth, rest = self._most(left, allowed, taken | lay.place)
                if worth + lay.worth > best[0]:
                    best = worth + lay.worth, rest
            self._best[key] = best
        return self._best[key]

    def _clear(self, bag: int, new_melds: int, taken: int, discards: int) -> int | None:
        """If the whole bag can go: the card to discard as a bag, or 0 if none is left for that."""
        if not bag:
            return 0
        if (bag & self._useless).bit_count() > discards:
            return None
        if (key := (bag, new_melds, taken, discards)) not in self._cleared:
            card, found = self._next_card(bag), None
            if discards and self._clear(bag - ONE[card], new_melds, taken, 0) is not None:
                found = ONE[card]
            for lay, left, allowed in self._steps(bag, card, new_melds, taken):
                if found or (found == 0 and not discards):
                    break
                if (last := self._clear(left, allowed, taken | lay.place, discards)) is not None:
                    found = last
            self._cleared[key] = found
        return self._cleared[key]

    def _next_card(self, bag: int) -> Card:
        card = lowest(bag)
        if not self._budget.allows(2 + len(self._by_lowest[card]) // 4):
            raise _TooManyWaysError
        return card

    def _steps(self, bag: int, card: Card, new_melds: int, taken: int) -> Iterator[tuple[Lay, int, int]]:
        for lay in self._by_lowest[card]:
            if not (left := bag - lay.bag) & SHORT and (new_melds or lay.on) and not taken & lay.place:
                yield lay, left, 0 if new_melds == 1 and not lay.on else new_melds

    def _lay_of(self, cards: Sequence[Card], on: int | None = None, rank: int = 0) -> Lay:
        worth = sum([self._worth[card] for card in cards])
        place = 0
        if on and self._minds_twins and cards[0] is not JOKER and self._hand.count(cards[0]) > 1:
            place = 1 << JOKER * on + cards[0]
        return Lay(bag_of(cards), worth, on, (cards[0], rank) if on else None, tuple(sorted(cards)), place)

    def _melds(self, hand: Sequence[Card]) -> Iterator[Lay]:
        find = self._patterns.rules.melds_in
        if len(hand) <= LARGE_HAND or JOKER not in hand:
            melds: list[Meld] = find(hand)
        else:
            melds = find([card for card in hand if card is not JOKER])
            melded = {card for meld in melds for card in meld.cards} - {self._must_lay}
            loose = [card for card in hand if card not in melded and card is not JOKER]
            melds += [meld for meld in find([*loose, JOKER]) if len(meld.cards) == SHORTEST_MELD]
            if (duty := self._must_lay) and not any(duty in meld.cards for meld in melds):
                # It may need a card of another meld.
                near = [card for card in hand if card in (duty, JOKER, *self._patterns.partners[duty])]
                melds += [
                    meld for meld in find(near) if duty in meld.cards and len(meld.cards) == SHORTEST_MELD
                ]
        return (self._lay_of(meld.cards) for meld in melds)

    def _layoffs(self) -> Iterator[Lay]:
        for number, meld in enumerate(self._table, 1):
            for chain in self._patterns.chains(meld):
                if JOKER in self._worth:
                    yield self._lay_of([JOKER], number, chain[0].rank)
                cards: list[Card] = []
                for card in chain:
                    cards.append(card if card in self._worth else JOKER)
                    if not holds(self._bag, bag_of(cards)):
                        break
                    yield self._lay_of(cards, number, chain[0].rank)
