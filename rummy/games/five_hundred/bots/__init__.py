"""The three levels for Rummy 500."""

from rummy.bots.choices import Thinking
from rummy.bots.levels.habits import OVERLOOKS_DISCARD
from rummy.bots.levels.laying import LayingHabits
from rummy.bots.skills.lay_planner import LayLimits
from rummy.bots.skills.packing import LayPlan
from rummy.cards import JOKER
from rummy.games.five_hundred.bots.expert import SWAP_WORTH, FiveHundredExpert, digs
from rummy.games.five_hundred.moves import Call
from rummy.games.five_hundred.rules import FiveHundred
from rummy.hand.moves import DRAW_DISCARD, PASS, Move

BEGINNER_DEPTH = 2
"""How many discards a beginner looks at."""


class FiveHundredHabits(LayingHabits[FiveHundred]):
    swap_worth = SWAP_WORTH

    def draw(self) -> Thinking[Move]:
        view = self.view
        if view.waiting is not None:
            return PASS if self.slips(OVERLOOKS_DISCARD) else self.legal(Call)[0]
        if dig := (yield from self.best_dig(BEGINNER_DEPTH if self.is_beginner else len(view.discard))):
            return dig if self.wants_top(helps=True) else self.leave_pile()
        is_tempted = self.is_beginner and view.stock_size and DRAW_DISCARD in view.legal_moves
        return DRAW_DISCARD if is_tempted and self.wants_top(helps=False) else self.leave_pile()

    def best_dig(self, depth: int) -> Thinking[Move | None]:
        """Dig to lay more points than stay in the hand. Those count half while there is time to shed them."""
        hand, burden = self.view.hand, 1.0 if self.nears_end(rounds=2) else 0.5
        before = self.points_left((yield from self.planner(hand, LayLimits()).best()))
        best, best_gain = None, 0.0
        for move, cards, duty in digs(self.view, self.rules):
            if len(cards) <= depth and not self.budget.is_spent:
                yield
                plan = yield from self.planner(hand + cards, LayLimits(duty)).best()
                added = self.points_left(plan) - before
                laid = self.points(cards) - added
                gain = laid - burden * added + 100 * plan.goes_out
                if laid > 0 and gain > 0 and gain >= best_gain:  # Of equal draws, the shallowest.
                    best, best_gain = move, gain
        return best

    def points_left(self, plan: LayPlan) -> int:
        return self.points(card for card in plan.loose if card is not JOKER)


choose, best_move, rank = FiveHundredHabits.choose, FiveHundredExpert.best_move, FiveHundredExpert.rank
