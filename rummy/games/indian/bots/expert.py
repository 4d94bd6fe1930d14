"""Indian rummy's expert races for a show, minds what a loss would cost, and drops a hopeless hand."""

from collections.abc import Sequence
from math import sqrt

from rummy import solver
from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.expert import Expert
from rummy.bots.skills.discards import DiscardValue, best_value, legal_discards
from rummy.bots.skills.partial_melds import stock_and_pile
from rummy.bots.skills.race import Goal
from rummy.cards import Card, without
from rummy.games.indian.bots.reasons import IndianHolding, IndianReasons
from rummy.games.indian.bots.show_race import ShowRace
from rummy.games.indian.bots.wants import take_chance
from rummy.games.indian.moves import DROP, Declare
from rummy.games.indian.rules import Indian, IndianDetails
from rummy.games.indian.show import show_discards
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK
from rummy.hand.view import View
from rummy.rules import MOST_STEPS

PACE = 0.45
"""Scales the guess at the turns left. It is low because the race assumes that the right cards are kept."""
PRIZE = 33.0
"""What a loser pays, on average."""
USUAL_LOSS = 14.0
"""What a hand with its runs pays, if it has had time to shed its dear cards."""
ONE_RUN_LOSS = 48.0
NO_RUN_LOSS = 70.0
PURE_RUN_POINTS = 22
SHEDDING = 0.35
"""How fast the points held now give way to others, a turn."""
FEED = 8.0
"""What it costs when the next player takes a discard."""
USUAL_TAKE = 0.2
"""The chance that they take the discard which follows a draw from the stock."""
STOCK_EDGE = 4.0
"""What a card from the stock may do beyond finishing a meld, which the race leaves out."""
DROP_MARGIN = 23.0
"""The race counts only the shortest plans, so a poor hand is this much better than it looks."""
WILD_WORTH = 20.0
PUT_OUT = 20.0
"""What it costs to be put out of a pool, beyond the points."""
SPREAD = 20.0
"""How far a guess at a loss may be out."""


class IndianExpert(Expert[Indian]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        memory, rivals = self.odds.memory, self.odds.rivals
        ahead = max(0.5 * memory.turns[seat] + len(memory.held[seat]) for seat in rivals)
        self.turns = PACE * max(3.5, 9 - ahead) / sqrt(len(rivals))
        self.prize = max(self.cost(seat, PRIZE) for seat in rivals) / len(rivals)

    def race(self, hand: Sequence[Card], size: int, draws_now: int = 0) -> Thinking[ShowRace]:
        supply = stock_and_pile(self.odds, self.turns, draws_now)
        return ShowRace(self.patterns, hand, supply, Goal(size, runs=2)).run()

    def cost(self, seat: int, points: float) -> float:
        """What so many penalty points do to a seat. In a pool, being put out is worse, but is the worst."""
        if not self.rules.is_pool:
            return points
        room = self.rules.target - self.view.scores[seat]
        return min(points, room) + PUT_OUT * min(1.0, max(0.0, 0.5 + (points - room) / SPREAD))

    def terms(self, race: ShowRace, card: Card | None, deadwood: int, total: int) -> tuple[float, float]:
        """The hopes and burden of a hand that counts `total` with no pure run, and `deadwood` with both."""
        wins, (pure, both) = race.chance(card), race.run_chances(card)
        both, seat = max(both, wins), self.view.seat
        lasting = 1 / (1 + SHEDDING * self.turns)
        hopes, burden = wins * self.prize, 0.0
        for chance, usual, now in (
            (both - wins, USUAL_LOSS, deadwood),
            (max(0.0, pure - both), ONE_RUN_LOSS, total - PURE_RUN_POINTS),
            (1 - max(pure, both), NO_RUN_LOSS, total),
        ):
            likely = min(self.rules.full_count, usual + lasting * (now - usual))
            hopes -= chance * self.cost(seat, usual)
            burden -= chance * (self.cost(seat, likely) - self.cost(seat, usual))
        return hopes, burden

    def discards(self, hand: Sequence[Card]) -> Thinking[list[DiscardValue]]:
        yield
        race = yield from self.race(hand, len(hand) - 1)
        yield
        sorting = self.sort(hand)
        total, points, discards = self.points(hand), self.points(sorting), []
        chances = {card: race.chance(card) for card in hand}
        for card, chance in chances.items():
            yield
            if card in sorting:
                deadwood = points - self.value(card)
            elif chance < 0.8 * max(chances.values()) or self.meld_rules.is_wild(card):
                deadwood = points + self.value(card)  # Too poor a discard to be worth an exact count.
            else:
                deadwood = self.points(self.sort(without(hand, [card])))
            hopes, burden = self.terms(race, card, deadwood, total - self.value(card))
            hopes -= WILD_WORTH * self.meld_rules.is_wild(card)
            danger = FEED * take_chance(self.odds.memory, self.odds.seat, card) / len(self.odds.rivals)
            discards.append(DiscardValue(card, hopes, burden, -danger))
        return discards

    def sort(self, hand: Sequence[Card]) -> Sequence[Card]:
        """The cards that would count against the hand once it has its runs."""
        shown = self.grouped(hand)
        if len(shown.melds) > 1:
            return shown.deadwood
        return solver.arrange(shown.deadwood, self.meld_rules, self.value, MOST_STEPS).deadwood

    def reasons(self, ranked: Sequence[Weighed]) -> IndianReasons:
        return IndianReasons(IndianHolding(self.odds), ranked)

    def plays(self) -> Thinking[list[Weighed]]:
        shows = [Weighed(move, self.prize + 5, goes_out=True) for move in self.legal(Declare)]
        discards = yield from self.discards(self.view.hand)
        return shows + legal_discards(self.view, discards)

    def draws(self) -> Thinking[list[Weighed]]:
        view, choices = self.view, []
        race = yield from self.race(view.hand, len(view.hand), draws_now=1)
        yield
        hopes, burden = self.terms(race, None, self.points(self.sort(view.hand)), self.points(view.hand))
        blind = hopes + burden + STOCK_EDGE - FEED * USUAL_TAKE / len(self.odds.rivals)
        if DRAW_STOCK in view.legal_moves:
            choices.append(Weighed(DRAW_STOCK, blind))
        if DRAW_DISCARD in view.legal_moves:
            yield
            top = view.discard[-1]
            hand = [*view.hand, top]
            if show_discards(hand, self.meld_rules):
                choices.append(Weighed(DRAW_DISCARD, self.prize + 5, goes_out=True))
            else:
                value = best_value((yield from self.discards(hand)), top)
                choices.append(self.taking(value))
        return [*choices, self.drop()]

    def drop(self) -> Weighed:
        view, points = self.view, IndianDetails.of(self.view).drop_cost
        value = -self.cost(view.seat, points) - DROP_MARGIN
        if self.rules.is_pool and view.scores[view.seat] + points >= self.rules.target:
            value -= self.rules.full_count
        return Weighed(DROP, value)
