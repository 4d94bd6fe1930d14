"""Classic's expert races to go out, and holds its melds for a rummy while nobody threatens to be first."""

from collections.abc import Sequence
from itertools import takewhile
from math import sqrt

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.laying import LayingExpert, TurnValues
from rummy.bots.reasons.holding import Holding
from rummy.bots.skills.discards import DiscardValue, best_value
from rummy.bots.skills.lay_planner import MANY, LayLimits
from rummy.bots.skills.packing import LayPlan
from rummy.bots.skills.partial_melds import stock_and_pile
from rummy.bots.skills.race import Goal, Race
from rummy.bots.skills.turn_planner import TurnPlanner
from rummy.cards import Card, without
from rummy.games.classic.bots.reasons import ClassicReasons
from rummy.games.classic.rules import Classic
from rummy.hand.events import Act
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK
from rummy.hand.view import View

PACE = 1.0
"""Scales the guess at how many turns the hand has left."""
CARD_POINTS = 5.0
"""What a card is likely to count in a loser's hand."""
SHEDDING = 0.3
"""How fast the points held now give way to others, a turn."""
FEED_MELD = 8.0
FEED_LAYOFF = 5.0
FEED_SWAP = 8.0
"""What it costs to hand the next player a meld, a layoff, and a wild card from the table."""
STOCK_EDGE = 1.0
"""A draw from the stock shows nothing, and may bring a cheaper card."""
RUMMY_HOPE = 0.25
"""The part of the rummy bonus that holding on for one more turn earns."""
LAYOFF_COST = 0.5
"""A turn, for each card that others could lay off on what is laid."""
MATCH_POINTS = 30.0
"""What ending the match counts for, beyond the points."""
WILD_WORTH = 15.0
OPENING_WORTH = 20.0
"""What it counts to be able to open."""
UNOPENED_EDGE = 1.0
"""What an unknown card does for an opening."""


def lay_limits(view: View, rules: Classic) -> LayLimits:
    turn = takewhile(
        lambda event: event.seat == view.seat and event.act is not Act.DISCARD, view.history[::-1]
    )
    new_melds = int(all(event.act is not Act.MELD for event in turn)) if rules.one_meld_a_turn else MANY
    has_laid = any(view.seat in meld.laid_by for meld in view.melds)
    return LayLimits(None, new_melds, rules.meld_before_layoff and not has_laid, minds_twins=True)


class ClassicExpert(LayingExpert[Classic]):
    worth_in_points = 0.2

    def __init__(self, view: View) -> None:
        super().__init__(view)
        rules, counts, self.opening_worth = self.rules, self.loose_counts, OPENING_WORTH
        self.turns = PACE * (3 + 0.6 * min(counts)) / sqrt(len(counts))
        if view.renewals >= rules.most_renewals:
            self.turns = min(self.turns, view.stock_size / view.players)
            if view.stock_size <= view.players:
                self.threat = 1.0
        self.prize = 0.0
        """The points for going out first."""
        for seat, count in zip(self.odds.rivals, counts, strict=True):
            self.prize += CARD_POINTS * (1 + 0.45 * count + 0.3 * (view.hand_sizes[seat] - count))
        self.has_laid = {seat for meld in view.melds for seat in meld.laid_by}
        self.hopes_for_rummy = (
            rules.rummy_doubles and view.seat not in self.has_laid and not rules.one_meld_a_turn
        )
        self.exit_value = self.prize * (2 if self.hopes_for_rummy else 1) + 5
        """Above all that a hand which plays on can be worth."""

    def planner(self, hand: Sequence[Card]) -> TurnPlanner:
        def worth(card: Card) -> int:
            if self.meld_rules.is_wild(card):
                return 15 if self.threat > 0.05 else -1
            return 10 + self.value(card)

        return TurnPlanner(self.view, hand, worth, self.budget, lay_limits(self.view, self.rules))

    def race(self, hand: Sequence[Card], size: int, draws_now: int = 0) -> Thinking[Race]:
        goal = Goal(size, may_exceed=not self.rules.cards_to_keep, table=self.view.melds)
        return Race(self.patterns, hand, stock_and_pile(self.odds, self.turns, draws_now), goal).run()

    def terms(self, chance: float, loose: Sequence[Card]) -> tuple[float, float]:
        """The hopes and the burden of a hand with this chance of going out first."""
        usual = CARD_POINTS * (1 + 0.45 * len(loose))
        lasting = (self.points(loose) - CARD_POINTS * len(loose)) / (1 + SHEDDING * self.turns)
        prize = self.prize * (1.5 if self.hopes_for_rummy else 1.0)
        return chance * prize - (1 - chance) * usual, -(1 - chance) * lasting

    def discards(
        self, hand: Sequence[Card], planner: TurnPlanner, plan: LayPlan
    ) -> Thinking[list[DiscardValue]]:
        race = yield from self.race(hand, len(hand) - 1)
        discards, loose = [], plan.loose
        for card in dict.fromkeys(hand):
            yield
            kept = without(loose, [card]) if card in loose else planner.loose_without(card)
            hopes, burden = self.terms(race.chance(card), kept)
            hopes -= WILD_WORTH * self.meld_rules.is_wild(card)
            if plan.waits:
                hopes -= self.opening_lack(without(hand, [card]), kept)
            discards.append(DiscardValue(card, hopes, burden, -self.danger(card)))
        return discards

    def danger(self, card: Card) -> float:
        return self.feeding_cost(card, meld=FEED_MELD, layoff=FEED_LAYOFF, swap=FEED_SWAP)

    def after_taking(self, card: Card, barred: Card | None) -> Thinking[tuple[float, bool]]:
        """The value of the hand with this card, and whether it then goes out."""
        yield
        hand = [*self.view.hand, card]
        planner = self.planner(hand)
        plan = yield from planner.best()
        if plan.goes_out or not plan.rest:
            return self.exit_value, plan.goes_out
        return best_value((yield from self.discards(hand, planner, plan)), barred), False

    def draws(self) -> Thinking[list[Weighed]]:
        view, choices = self.view, []
        if DRAW_STOCK in view.legal_moves:
            if known := self.next_card():
                value, _ = yield from self.after_taking(known, None)
                choices.append(Weighed(DRAW_STOCK, value + STOCK_EDGE))
            else:
                race = yield from self.race(view.hand, len(view.hand), draws_now=1)
                yield
                plan = yield from self.planner(view.hand).best()
                hopes, burden = self.terms(race.chance(), plan.loose)
                if plan.waits:
                    hopes += UNOPENED_EDGE - self.opening_lack(view.hand, plan.loose)
                choices.append(Weighed(DRAW_STOCK, hopes + burden + STOCK_EDGE))
        if DRAW_DISCARD in view.legal_moves:
            value, goes_out = yield from self.after_taking(view.discard[-1], view.discard[-1])
            choices.append(self.taking(value, goes_out=goes_out))
        return choices

    def next_card(self) -> Card | None:
        """The top of the stock, if this seat has seen it."""
        view, memory = self.view, self.odds.memory
        turns_over = self.rules.turns_pile_over and len(memory.pile) == view.discard_size
        stock = memory.pile if turns_over and not view.stock_size else memory.stock
        return stock[0] if stock else None

    def weigh_last_card(self) -> tuple[float, float]:
        return self.exit_value, self.exit_value

    def weigh_turn(self, planner: TurnPlanner, plan: LayPlan) -> Thinking[TurnValues]:
        discards, loose = (yield from self.discards(self.view.hand, planner, plan)), plan.loose
        yield
        if plan.goes_out or not loose:
            return discards, max(self.exit_value, best_value(discards) + 1), 0.0
        value = best_value([discard for discard in discards if discard.card in loose], self.view.barred)
        return discards, value, self.holding_gain(without(self.view.hand, loose), len(loose) - 1)

    def reasons(self, ranked: Sequence[Weighed]) -> ClassicReasons:
        return ClassicReasons(Holding(self.odds), ranked, self.hopes_for_rummy, self.next_card())

    def holding_gain(self, cards: Sequence[Card], loose: int) -> float:
        """What it is worth to keep cards that could be laid for one more round."""
        if not cards:
            return 0.0
        if self.rules.one_meld_a_turn:
            return -2.0
        points, rivals = self.points(cards), self.odds.rivals
        if self.rules.rummy_doubles and not self.has_laid.issuperset(rivals):
            points *= 2
        gain = LAYOFF_COST * len(self.new_layoffs(cards)) * (1 + 8 * min(self.threat, 0.15))
        if self.hopes_for_rummy and not self.ends_match([self.view.seat], self.prize):
            gain += RUMMY_HOPE * self.prize * min(1.0, 3 / max(loose, 1))
        usual = CARD_POINTS * loose
        fatal = self.ends_match(rivals, usual + points) and not self.ends_match(rivals, usual)
        return gain - self.threat * (points + MATCH_POINTS * fatal) / sqrt(len(rivals)) - 0.01

    def ends_match(self, winners: Sequence[int], points: float) -> bool:
        """Whether the match could end if one of these seats won so many points."""
        scores = self.view.scores
        scorers = [seat for seat in range(len(scores)) if (seat in winners) != self.rules.low_score_wins]
        return max(scores[seat] for seat in scorers) + points >= self.rules.target
