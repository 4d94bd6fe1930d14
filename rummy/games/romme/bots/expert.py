"""Rommé's expert keeps the cards with the best outs, and its melds in hand until someone nears the end."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.laying import LayingExpert, TurnValues
from rummy.bots.reasons import Reasons
from rummy.bots.reasons.holding import Holding
from rummy.bots.skills.discards import DiscardValue, best_value
from rummy.bots.skills.lay_planner import LayLimits
from rummy.bots.skills.packing import LayPlan
from rummy.bots.skills.turn_planner import TurnPlanner
from rummy.cards import JOKER, Card, without
from rummy.cards.melds import SHORTEST_MELD
from rummy.games.romme.rules import Romme, RommeDetails
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK
from rummy.hand.view import View

LOOSE_CARD = 6.0
"""What a card in no meld costs beyond its value, since it stands in the way of going out."""
OUT_WORTH = 50.0
PARTNER_WORTH = 6.0
"""Times the chance that a draw completes a meld, and that it begins one."""
NEAR_LAYOFF = 2.5
"""For a card that could be laid off if one other came between it and a run."""
JOKER_WORTH = 14.0
JOKER_AT_RISK = 0.05
"""The threat above which a spare joker goes on the table."""
LOSING = 0.15
"""The part of a loose card's value that it is likely to cost, while nobody is about to go out."""
FEED_MELD = 15.0
FEED_LAYOFF = 10.0
FEED_SWAP = 20.0
"""What it costs to hand the next player a meld, a layoff, and a joker from the table."""
STOCK_EDGE = 7.0
"""What an unknown card brings on average."""
OPENING_WORTH = 40.0
"""What it counts to be able to open."""
RUMMY_HOPE = 3.0
LAYOFF_COST = 0.5
"""A turn: what the hope of a rummy earns, and what each new place for others' layoffs costs."""
EXIT = 100.0
"""Above all that a hand which plays on can be worth."""


def lay_limits(view: View, duty: Card | None = None) -> LayLimits:
    duty = duty or RommeDetails.of(view).duty
    return LayLimits(duty, meld_first=not view.has_opened(view.seat), minds_twins=True)


class RommeExpert(LayingExpert[Romme]):
    worth_in_points = 0.2

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.opening_worth, self.has_opened = OPENING_WORTH, view.has_opened(view.seat)
        if view.renewals >= self.rules.most_renewals and view.stock_size < view.players:
            self.threat = 1.0
        self.hopes_for_rummy = self.rules.rummy_doubles and not self.has_opened

    def planner(self, hand: Sequence[Card], duty: Card | None = None) -> TurnPlanner:
        joker = 10 + self.value(JOKER) if self.threat > JOKER_AT_RISK else -1

        def worth(card: Card) -> int:
            return joker if card is JOKER else 10 + self.value(card)

        return TurnPlanner(self.view, hand, worth, self.budget, lay_limits(self.view, duty))

    def terms(self, hand: Sequence[Card], loose: Sequence[Card], plan: LayPlan) -> tuple[float, float]:
        """The hopes and the burden of a hand with these loose cards."""
        fitting = self.odds.layoffs | self.odds.swaps if plan.waits else ()
        naturals = [card for card in loose if card is not JOKER and card not in fitting]
        hopes = JOKER_WORTH * hand.count(JOKER) - LOOSE_CARD * len(naturals)
        hopes += NEAR_LAYOFF * len(self.near_layoffs.intersection(naturals))
        if len(loose) >= SHORTEST_MELD:  # Fewer make no meld that leaves a discard.
            partners = {partner for card in naturals for partner in self.patterns.partners[card]}
            hopes += OUT_WORTH * fsum(map(self.chances.__getitem__, self.patterns.outs(naturals)))
            hopes += PARTNER_WORTH * fsum(map(self.chances.__getitem__, partners))
        if plan.waits:
            hopes -= self.opening_lack(hand, loose)
        return hopes, -min(1.0, LOSING + 2 * self.threat) * self.points(naturals)

    @cached_property
    def near_layoffs(self) -> set[Card]:
        melds = *self.view.melds, *self.grouped(self.view.hand).melds
        return {card for meld in melds for chain in self.patterns.chains(meld) for card in chain[1:2]}

    @cached_property
    def chances(self) -> dict[Card, float]:
        return {card: self.odds.draw_chance(card) for card in self.patterns.partners}

    def danger(self, card: Card) -> float:
        return self.feeding_cost(card, meld=FEED_MELD, layoff=FEED_LAYOFF, swap=FEED_SWAP)

    def discards(
        self, hand: Sequence[Card], planner: TurnPlanner, plan: LayPlan, cards: Sequence[Card]
    ) -> Thinking[list[DiscardValue]]:
        discards, loose = [], plan.loose
        for card in dict.fromkeys(cards):
            yield
            kept = without(loose, [card]) if card in loose else planner.loose_without(card)
            hopes, burden = self.terms(without(hand, [card]), kept, plan)
            discards.append(DiscardValue(card, hopes, burden, -self.danger(card)))
        return discards

    def draws(self) -> Thinking[list[Weighed]]:
        view, choices = self.view, []
        if DRAW_STOCK in view.legal_moves:
            plan = yield from self.planner(view.hand).best()
            choices.append(Weighed(DRAW_STOCK, fsum(self.terms(view.hand, plan.loose, plan)) + STOCK_EDGE))
        if DRAW_DISCARD in view.legal_moves:
            yield
            top, value = view.discard[-1], EXIT
            hand, binds = [*view.hand, top], self.rules.takes_only_to_open and not self.has_opened
            planner = self.planner(hand, top if binds else None)
            plan = yield from planner.best()
            if not plan.goes_out:
                value = best_value((yield from self.discards(hand, planner, plan, plan.loose or hand)), top)
            choices.append(self.taking(value, goes_out=plan.goes_out))
        return choices

    def weigh_last_card(self) -> tuple[float, float]:
        return EXIT, EXIT

    def weigh_turn(self, planner: TurnPlanner, plan: LayPlan) -> Thinking[TurnValues]:
        hand, loose = self.view.hand, plan.loose
        discards = yield from self.discards(hand, planner, plan, hand)
        if plan.goes_out or not loose:
            return discards, EXIT, 0.0
        value = best_value([discard for discard in discards if discard.card in loose], self.view.barred)
        return discards, value, 0.0 if plan.waits else self.holding_gain(without(hand, loose), loose)

    def reasons(self, ranked: Sequence[Weighed]) -> Reasons:
        return Reasons(Holding(self.odds), ranked, self.hopes_for_rummy)

    def holding_gain(self, cards: Sequence[Card], loose: Sequence[Card]) -> float:
        """What it is worth to keep cards that could be laid for one more round."""
        if not cards:
            return 0.0
        gain, risk = LAYOFF_COST * len(self.new_layoffs(cards)), self.points(cards)
        if self.rules.unopened_cost and not self.has_opened:
            risk = self.rules.unopened_cost - self.points(loose)
        if self.hopes_for_rummy:
            gain += RUMMY_HOPE * 3 / max(3, len(loose) - 1)
        return gain - self.threat * risk - 0.01
