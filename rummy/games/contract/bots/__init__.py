"""Contract's computer players."""

from functools import cached_property

from rummy.bots.choices import Thinking
from rummy.bots.levels.habits import (
    GIVES_UP_A_PAIR,
    OVERLOOKS_DISCARD,
    OVERLOOKS_LAYOFF,
    TAKES_FOR_A_PAIR,
    Habits,
)
from rummy.bots.skills.turn_planner import table_moves
from rummy.cards import Card
from rummy.games.contract.bots.expert import ContractExpert
from rummy.games.contract.bots.layoffs import Layout
from rummy.games.contract.contracts import RUN, SET
from rummy.games.contract.moves import BUY
from rummy.games.contract.progress import Progress, is_spare, progress
from rummy.games.contract.rules import Contract
from rummy.hand.moves import DISCARDS, DRAW_DISCARD, PASS, Discard, Layoff, Move
from rummy.hand.view import Phase


class ContractHabits(Habits[Contract]):
    @cached_property
    def contract(self) -> str:
        return self.rules.contract_in(self.view.hand_number)

    @cached_property
    def progress(self) -> Progress:
        return progress(self.view.hand, self.contract, self.meld_rules)

    def draw(self) -> Thinking[Move]:
        yield
        view = self.view
        if view.phase is Phase.OFFER:
            return BUY if self.wants_to_buy(view.discard[-1]) else PASS
        if DRAW_DISCARD not in view.legal_moves:
            return self.leave_pile()
        top = view.discard[-1]
        if view.has_opened(view.seat):
            fits = Layout(view, self.rules).gaps().get(top) == () and not self.slips(OVERLOOKS_DISCARD)
            wanted = fits or self.meld_rules.is_wild(top)
        else:
            wanted = self.wants_top(self.progress.is_real_step(top))
        return DRAW_DISCARD if wanted else self.leave_pile()

    def wants_to_buy(self, card: Card) -> bool:
        if self.rules.is_of_use(self.view):
            return not self.slips(OVERLOOKS_DISCARD)
        return self.progress.helped_by(card) is not None and self.slips(TAKES_FOR_A_PAIR)

    def play(self) -> Thinking[Move]:
        """Go down at once, and lay off all that fits. A beginner now and then puts off a layoff."""
        left: dict[Move, tuple[int, ...]] = {}
        for move in table_moves(self.view):
            if self.budget.is_spent:
                break
            yield
            layout = Layout(self.view, self.rules)
            self.budget.spend(layout.work)
            layout.play(move)
            layout.lay_naturals()
            layout.lay_wilds()
            wilds = sum(map(self.meld_rules.is_wild, move.named_cards()))
            left[move] = (layout.owed, len(layout.hand), self.points(layout.hand), wilds)
        if left:
            best = min(left, key=left.__getitem__)
            may_wait = isinstance(best, Layoff) and left[best][1] > 1 and bool(self.legal(Discard))
            if not (may_wait and self.slips(OVERLOOKS_LAYOFF)):
                return best
        yield
        return DISCARDS[self.least_wanted()]

    def least_wanted(self) -> Card:
        """A casual player keeps the contract's cards, then layoffs, then pairs, and throws the highest of
        the rest. A beginner throws low cards, and looks at the table only once they are down."""
        view, is_wild = self.view, self.meld_rules.is_wild
        is_down = view.has_opened(view.seat)
        gaps = Layout(view, self.rules).gaps() if is_down or not self.is_beginner else {}
        sees_pairs = not is_down and not self.slips(GIVES_UP_A_PAIR)

        def use(card: Card) -> tuple[bool, bool, bool, int, int]:
            is_needed = not is_down and not is_spare(card, self.progress.plans[0], view.hand)
            friends = self.friends(card) if sees_pairs else 0
            cost = self.value(card)
            return (
                is_wild(card),
                is_needed,
                gaps.get(card) == (),
                friends,
                cost if self.is_beginner else -cost,
            )

        return min((move.card for move in self.legal(Discard)), key=use)

    def friends(self, card: Card) -> int:
        """How many other cards could share with it a meld of a kind that the contract asks for."""
        hand = self.view.hand
        in_set = [other for other in hand if other.rank == card.rank][1:] if SET in self.contract else []
        in_run = {other for other in hand if other.suit is card.suit and 0 < abs(other.rank - card.rank) < 3}
        return max(len(in_set), len(in_run) if RUN in self.contract and hand.count(card) == 1 else 0)


choose, best_move, rank = ContractHabits.choose, ContractExpert.best_move, ContractExpert.rank
