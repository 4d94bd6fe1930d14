"""Plans a turn under the house rules that `LayPlanner` does not know: an opening, and swaps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rummy.bots.budget import Budget
from rummy.bots.choices import Thinking
from rummy.bots.skills.lay_planner import MANY, LayLimits, LayPlanner
from rummy.bots.skills.opening import Opening
from rummy.bots.skills.packing import LayPlan, merit
from rummy.cards import Card, without
from rummy.cards.bags import bag_of
from rummy.cards.melds import Meld
from rummy.hand.moves import LayMeld, LayMelds, Layoff, Swap
from rummy.hand.notation import as_named
from rummy.hand.view import Phase, View
from rummy.rules.registry import rules_of

TableMove = LayMeld | LayMelds | Layoff | Swap
Table = tuple[Meld, ...]

MOST_SWAPS = 3
"""So many are tried as the start of a plan."""


class TurnPlanner:
    """`worth` is what a card gains by going onto the table, and `swap_worth` what a swap gains besides."""

    def __init__(
        self,
        view: View,
        hand: Sequence[Card],
        worth: Callable[[Card], int],
        budget: Budget,
        limits: LayLimits,
        swap_worth: int = 0,
    ) -> None:
        self._view, self._hand, self._budget = view, hand, budget
        self._worth, self._swap_worth = worth, swap_worth
        self._rules = rules_of(view)
        self._meld_rules = self._rules.meld_rules()
        must_open = self._rules.opening and not view.has_opened(view.seat)
        self.opening = Opening(view, budget, limits.new_melds) if must_open else None
        """While the seat has yet to make one."""
        self._limits = limits._replace(
            must_lay=view.owed[0] if view.owed else limits.must_lay,
            meld_first=limits.meld_first or self.opening is not None,
        )
        self._swapped_on: dict[tuple[int, Table], LayPlan | None] = {}

    @cached_property
    def _lays(self) -> LayPlanner:
        return self._planner(self._hand, self._view.melds, self._limits)

    @cached_property
    def _waits(self) -> bool:
        if self.opening is None or self._limits.must_lay:  # The rules give no duty that cannot be met.
            return False
        if self._view.phase is Phase.PLAY:
            return not table_moves(self._view)
        return not self.opening.is_in(self._hand)

    def best(self) -> Thinking[LayPlan]:
        if self.opening and self._waits:
            return LayPlan(0, bag_of(self.opening.loose(self._hand)), waits=True)
        plans, limits = [self._lays.best()], self._limits
        if limits.meld_first and plans[0].rest == bag_of(self._hand):
            return plans[0]
        plans[0] = yield from self._then_swapping(plans[0], self._view.melds)
        if not limits.meld_first:
            swaps = self._swaps(self._hand, self._view.melds)
            for swap in [swap for swap in swaps if limits.must_lay in (None, swap.card)][:MOST_SWAPS]:
                if plan := (yield from self._swapping(swap, self._hand, self._view.melds, limits.new_melds)):
                    plans.append(plan)
        return max(plans, key=merit)

    def loose_without(self, card: Card) -> list[Card]:
        """What would stay unlaid if this card were gone."""
        if self.opening and self._waits:
            rest = without(self._hand, [card])
            return rest if self._budget.is_spent else self.opening.loose(rest)
        return self._lays.loose_without(card)

    def after(self, move: TableMove) -> Thinking[LayPlan]:
        """The best plan that starts with this move."""
        hand, table = self._hand, self._view.melds
        if isinstance(move, Swap):
            plan = yield from self._swapping(move, hand, table, self._limits.new_melds)
            return plan or LayPlan(0, bag_of(without(hand, [move.card])), is_rough=True)
        if isinstance(move, LayMelds):
            table = table_after(self._view, move)
            limits = LayLimits(minds_twins=self._limits.minds_twins)
            plan = self._planner(without(hand, move.cards), table, limits).best()
            plan = plan._replace(worth=plan.worth + sum(map(self._worth, move.cards)))
        else:
            plan = self._lays.after(move)
        return (yield from self._then_swapping(plan, table))

    def goes_out_after(self, move: LayMeld | Layoff) -> Thinking[bool]:
        """Plans afresh on the table that the move leaves, which `after` does not: that costs too much."""
        yield
        view, limits, hand = self._view, self._limits, without(self._hand, move.cards)
        owed = tuple(without(view.owed, [card for card in view.owed[:1] if card in move.cards]))
        view = replace(view, hand=tuple(hand), melds=table_after(view, move), owed=owed)
        limits = limits._replace(
            must_lay=None if limits.must_lay in move.cards else limits.must_lay,
            new_melds=limits.new_melds - isinstance(move, LayMeld),
            meld_first=False,
        )
        return (yield from TurnPlanner(view, hand, self._worth, self._budget, limits).best()).goes_out

    def _planner(self, hand: Sequence[Card], table: Table, limits: LayLimits) -> LayPlanner:
        view = self._view if table is self._view.melds else replace(self._view, melds=table)
        return LayPlanner(view, hand, {card: self._worth(card) for card in hand}, self._budget, limits)

    def _swaps(self, hand: Sequence[Card], table: Table) -> Iterator[Swap]:
        for number, meld in enumerate(table if self._rules.may_swap else (), 1):
            for card in dict.fromkeys(hand) if meld.wild_places else ():
                if self._meld_rules.swapped(meld, card):
                    yield Swap(card, number)

    def _swapping(
        self, swap: Swap, hand: Sequence[Card], table: Table, new_melds: int
    ) -> Thinking[LayPlan | None]:
        """The best plan for these cards that starts with a swap, if the wild card can go back."""
        place = (swap.on or 0) - 1
        swapped = self._meld_rules.swapped(table[place], swap.card)
        if swapped is None:
            return None
        yield
        meld, wild = swapped
        table, cards = (*table[:place], meld, *table[place + 1 :]), [*without(hand, [swap.card]), wild]
        plan = self._planner(cards, table, LayLimits(wild, new_melds, False, self._limits.minds_twins)).best()
        if plan.rest == bag_of(cards):
            return None
        gain = self._worth(swap.card) - self._worth(wild) + self._swap_worth
        return (yield from self._then_swapping(plan._replace(worth=plan.worth + gain, swaps=1), table))

    def _then_swapping(self, plan: LayPlan, table: Table) -> Thinking[LayPlan]:
        """The plan, and then a swap with one of the cards that it leaves."""
        if not self._rules.may_swap or plan.goes_out:
            return plan
        if (key := (plan.rest, table)) not in self._swapped_on:
            swap = None if self._budget.is_spent else next(self._swaps(plan.loose, table), None)
            new_melds = MANY if self._limits.new_melds > 1 else 0
            self._swapped_on[key] = (
                (yield from self._swapping(swap, plan.loose, table, new_melds)) if swap else None
            )
        if (more := self._swapped_on[key]) is None:
            return plan
        return more._replace(worth=plan.worth + more.worth, swaps=plan.swaps + more.swaps)


def table_after(view: View, move: TableMove) -> Table:
    rules, table = rules_of(view).meld_rules(view.wild_rank), list(view.melds)
    if isinstance(move, LayMeld | LayMelds):
        for part in move.melds if isinstance(move, LayMelds) else [move]:
            readings = (as_named(part.jokers, meld) for meld in rules.readings(part.cards))
            table.append(next(filter(None, readings)).laid(view.seat))
    elif isinstance(move, Layoff):
        ways = rules.extensions(table[place := (move.on or 0) - 1], move.cards, view.seat)
        table[place] = next(whole for part, whole in ways if as_named(move.jokers, part))
    elif swapped := rules.swapped(table[place := (move.on or 0) - 1], move.card):
        table[place] = swapped[0]
    return tuple(table)


def table_moves(view: View) -> list[TableMove]:
    return [move for move in view.legal_moves if isinstance(move, TableMove)]


def legal_lays(view: View) -> list[TableMove]:
    """The legal moves onto the table: those without wild cards first, and then the longest."""
    is_wild = rules_of(view).meld_rules().is_wild

    def order(move: TableMove) -> tuple[bool, int]:
        cards = move.cards_played(view)
        return any(map(is_wild, cards)), -len(cards)

    return sorted(table_moves(view), key=order)
