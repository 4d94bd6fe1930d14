"""Rummy 500's expert values each loose card by its chance of being laid, and digs when the sum says so."""

from collections.abc import Iterator, Sequence
from math import sqrt

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.laying import LayingExpert, TurnValues
from rummy.bots.skills.discards import DiscardValue, best_value
from rummy.bots.skills.lay_planner import LayLimits
from rummy.bots.skills.packing import LayPlan
from rummy.bots.skills.turn_planner import TableMove, TurnPlanner
from rummy.cards import JOKER, Card, without
from rummy.games.five_hundred.bots.reasons import FiveHundredHolding, FiveHundredReasons
from rummy.games.five_hundred.moves import Call
from rummy.games.five_hundred.rules import FiveHundred, FiveHundredDetails
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, DrawDiscard, Move
from rummy.hand.view import View

PACE = 1.0
"""Scales the guess at how many turns the hand has left."""
FROM_THE_PILE = 0.7
"""How often a card is discarded within reach, for each time that this seat draws it."""
STAYS_IN_PILE = 0.6
"""The chance that a discard can still be dug out when it is wanted."""
BRINGS = 0.5
"""A card that is melded brings others onto the table with it: so much of its own value again."""
SHEDDING = 1.0
"""How many loose cards a turn leave the hand unmelded."""
FEED = 1.0
"""The part of the points that a discard hands on, which counts against it."""
STOCK_EDGE = 3.0
"""What an unknown card is worth, beyond the melds that it may complete."""
JOKER_EDGE = 5.0
"""The least by which a joker beats an unknown card: it can be whichever card that might be."""
CATCH = 0.5
"""The weight of going out while others hold cards."""
LAYOFF_COST = 0.1
"""A turn, the part of each possible layoff's value that laying a meld gives away."""
MOST_HELD_BACK = 18
"""Cards. More than these are half a match's points, which no layoff denied is worth risking."""
CARD_POINTS = 7.0
"""What an unseen card is likely to count."""
MATCH_POINTS = 100.0
"""What winning or losing the match counts for, beyond the points."""
SWAP_WORTH = 12
"""A swap scores a joker in place of the real card, and takes the difference from whoever had laid it."""
OPENING_WORTH = 40.0
"""What it counts to be able to open."""
UNOPENED_EDGE = 2.0
"""What an unknown card does for an opening."""


def digs(view: View, rules: FiveHundred) -> Iterator[tuple[DrawDiscard, tuple[Card, ...], Card | None]]:
    """Each legal draw from the pile, its cards from the deepest up, and the card that must then be laid.

    The deepest draws come first. A pile too long to weigh whole is so rich in melds that they are the best.
    """
    for move in reversed(view.legal_moves):
        if isinstance(move, DrawDiscard):
            cards = view.discard[-move.pile_depth(view) :]
            yield move, cards, cards[0] if rules.brings_duty(len(cards)) else None


class FiveHundredExpert(LayingExpert[FiveHundred]):
    worth_in_points = 1.0

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.duty, self.opening_worth = FiveHundredDetails.of(view).duty, OPENING_WORTH
        self.values = {card: self.value(card) for card in self.patterns.pairs}
        self.partner, counts = self.rules.partner(view.seat), self.loose_counts
        turns = PACE * (1.5 + 0.9 * min(counts)) / sqrt(sqrt(len(counts)))
        self.turns = min(turns, 1.3 * view.stock_size / view.players)
        if view.stock_size < view.players:
            self.threat = 1.0
        sides = [(-1 if seat == self.partner else 1) * view.hand_sizes[seat] for seat in self.odds.rivals]
        self.catch = 2 * CARD_POINTS * sum(sides) / (2 if self.partner is not None else len(sides))
        """What others lose, and can no longer lay, if the hand ends now."""

    def planner(self, hand: Sequence[Card], duty: Card | None = None) -> TurnPlanner:
        def worth(card: Card) -> int:
            if card is JOKER:
                return 15 if self.threat > 0.04 else -8
            return self.values[card] + 2

        return TurnPlanner(self.view, hand, worth, self.budget, LayLimits(duty or self.duty), SWAP_WORTH)

    def supply(self, pile: Sequence[Card], draws_now: int = 0) -> dict[Card, float]:
        """By card, the chance of getting it in time."""
        odds, reach = self.odds, draws_now + self.turns * (1 + FROM_THE_PILE)
        supply = {}
        for card in self.values:
            tries = reach * odds.draw_chance(card) + 0.03 * self.turns * odds.holds[card]
            supply[card] = tries / (1 + tries)
        for card in pile:
            supply[card] = STAYS_IN_PILE * min(1.0, self.turns / 2)
        return supply

    def terms(
        self, loose: Sequence[Card], supply: dict[Card, float], spots: set[Card]
    ) -> tuple[float, float]:
        """The hopes and the burden of some loose cards. `spots` is what the melds would take."""
        held = set(loose)
        stuck = len(loose) / (len(loose) + SHEDDING * self.turns + 0.001)
        hopes = burden = 0.0
        for card in loose:
            misses = self.threat if card is JOKER or card in spots else 1.0
            for first, second in self.patterns.pairs[card]:
                one, other = first in held, second in held
                chance = (1.0 if one else supply[first]) * (1.0 if other else supply[second])
                misses *= 1 - (chance if one or other else 0.6 * chance)
            for spot in self.patterns.neighbours[card]:
                misses *= 1 - supply[spot] * (spot in spots)
            hopes += (1 - misses) * self.values[card] * (1 + BRINGS)
            burden -= misses * self.values[card] * stuck
        return hopes + self.exit_hope(loose), burden

    def exit_hope(self, loose: Sequence[Card]) -> float:
        return CATCH * self.catch / (1.5 + 0.5 * len(loose))

    def discards(
        self, hand: Sequence[Card], plan: LayPlan, pile: tuple[Card, ...]
    ) -> Thinking[list[DiscardValue]]:
        """On each loose card as the discard. Its hopes include the points that the plan lays."""
        loose = plan.loose
        laid = without(hand, loose)
        yield
        self.budget.spend(60 * len(laid) + 2 * len(loose) ** 2)
        supply, points = self.supply(pile), self.points(laid) + SWAP_WORTH * plan.swaps
        spots = self.odds.layoffs.union(self.new_layoffs(laid))
        discards = []
        for count, card in enumerate(dict.fromkeys(loose)):
            if count % 8 == 0:
                yield
            hopes, burden = self.terms(without(loose, [card]), supply, spots)
            if plan.waits:
                hopes -= self.opening_lack(without(hand, [card]), without(loose, [card]))
            discards.append(DiscardValue(card, points + hopes, burden, -self.danger(card, pile)))
        return discards

    def danger(self, card: Card, pile: tuple[Card, ...]) -> float:
        odds, value = self.odds, self.values[card]
        melds = odds.melds_with(card, pile) * (2.5 * value + len(pile))
        melds = max(melds, (value + SWAP_WORTH) * (card in odds.swaps))
        danger = FEED * max(melds, value * (card in odds.layoffs)) / sqrt(len(odds.rivals))
        # A card that is called is scored for certain, and costs its caller no draw.
        return danger + STOCK_EDGE * (self.rules.may_call and card in odds.layoffs)

    def match_stake(self, laid: int, held: int) -> float:
        """What ending the hand now is likely to do to the match, with so many more points laid and held."""
        view, rules = self.view, self.rules
        table = [rules.laid_value(view.melds, seat) for seat in range(view.players)]
        hands = [round(CARD_POINTS * size) for size in view.hand_sizes]
        table[view.seat], hands[view.seat] = table[view.seat] + laid, held
        totals = list(view.scores)
        for line in rules.settle(table, hands).lines:
            totals[line.seat] += line.points
        if max(totals) < rules.target:
            return 0.0
        return MATCH_POINTS if totals[view.seat] == max(totals) else -MATCH_POINTS

    def exit_value(self, hand: Sequence[Card], plan: LayPlan, playing_on: float | None = None) -> float:
        """Going out beats `playing_on`, unless it loses the match."""
        laid = self.points(hand) - self.points(plan.loose)
        stake = self.match_stake(laid, 0)
        value = laid + self.catch + stake
        return value if playing_on is None or stake < 0 else max(value, playing_on + 1)

    def draws(self) -> Thinking[list[Weighed]]:
        view = self.view
        if view.waiting is not None:
            return self.calls()
        held_plan = yield from self.planner(view.hand).best()
        loose = held_plan.loose
        laid = without(view.hand, loose)
        yield
        move: Move
        if DRAW_STOCK in view.legal_moves:
            spots = self.odds.layoffs.union(self.new_layoffs(laid))
            hopes, burden = self.terms(loose, self.supply(view.discard, draws_now=1), spots)
            hopes += SWAP_WORTH * held_plan.swaps
            if held_plan.waits:
                hopes += UNOPENED_EDGE - self.opening_lack(view.hand, loose)
            move, value = DRAW_STOCK, self.points(laid) + hopes + burden + STOCK_EDGE
        else:
            held = self.points(view.hand)
            move, value = PASS, self.match_stake(0, held) - held + self.exit_hope(loose)
        choices = [Weighed(move, value, laid=held_plan.laid(view.hand))]
        dug: list[Weighed] = []
        for move, cards, duty in digs(view, self.rules):
            if self.budget.is_spent and move != DRAW_DISCARD:
                least = min(choice.value for choice in (*choices, *dug))
                dug.append(Weighed(move, least - 0.01, is_rough=True))
                continue
            yield
            hand = view.hand + cards
            plan = yield from self.planner(hand, duty).best()
            left = plan.loose
            if plan.goes_out or not left:
                value = self.exit_value(hand, plan)
            else:
                discards = yield from self.discards(hand, plan, view.discard[: -len(cards)])
                value = best_value(discards, None if duty else cards[0])
            if move == DRAW_DISCARD:
                if cards[0] is JOKER and view.stock_size:
                    # The sums value a hope above a meld that is made, and would turn even a joker down.
                    value = max(value, choices[0].value + JOKER_EDGE)
                value -= self.stalling()
            dug.append(Weighed(move, value, laid=plan.laid(hand), goes_out=plan.goes_out))
        return choices + dug[::-1]

    def calls(self) -> list[Weighed]:
        """A call costs nothing. It is best where it scores most, and makes room for the seat's own cards."""
        view, top = self.view, self.view.discard[-1]
        choices = [Weighed(PASS, 0.0)]
        for move in self.legal(Call):
            meld = view.melds[(move.on or 1) - 1]
            whole = self.meld_rules.extensions(meld, (top,), view.seat)[0][1]
            points = self.rules.laid_value([whole], view.seat) - self.rules.laid_value([meld], view.seat)
            room = set(view.hand) & self.patterns.layoffs([whole]) - self.odds.layoffs
            choices.append(Weighed(move, points + self.points(room)))
        return choices

    def weigh_last_card(self) -> tuple[float, float]:
        return self.points(self.view.hand), 0

    def weigh_turn(self, planner: TurnPlanner, plan: LayPlan) -> Thinking[TurnValues]:
        view, loose = self.view, plan.loose
        laid = without(view.hand, loose)
        discards = yield from self.discards(view.hand, plan, view.discard)
        value = best_value(discards, view.barred) if loose else float(self.points(laid))
        for card in dict.fromkeys(laid):
            if card not in loose and not self.duty:
                yield
                lost = self.points(planner.loose_without(card)) - self.points(loose)
                cost = self.values[card] + max(0, lost) + 1
                discards.append(DiscardValue(card, value - cost, 0, -self.danger(card, view.discard)))
        yield
        gain = self.holding_gain(laid) - SWAP_WORTH * plan.swaps / 2  # Another player may swap first.
        if plan.goes_out or not loose:
            value = self.exit_value(view.hand, plan, best_value(discards) if discards else None)
            gain = min(gain, 0.0)
        return discards, value, gain

    def delay(self, move: TableMove) -> float:
        """The duty comes first, since the rest may yet be held back."""
        if self.duty and not self.view.owed:
            return 0.01 * (self.duty not in move.cards_played(self.view))
        return super().delay(move)

    def reasons(self, ranked: Sequence[Weighed]) -> FiveHundredReasons:
        return FiveHundredReasons(FiveHundredHolding(self.odds), ranked)

    def holding_gain(self, cards: Sequence[Card]) -> float:
        """What it is worth to keep cards that could be laid for one more round."""
        if not cards:
            return 0.0
        risk = 2 * self.threat * self.points(cards)
        if self.partner is not None or len(cards) > MOST_HELD_BACK:
            return -risk - 0.01
        return LAYOFF_COST * self.points(self.new_layoffs(cards)) - risk - 0.01
