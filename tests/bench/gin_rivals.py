"""The Gin expert's opponents in the benchmark. Each is a `module:factory` for the arena, under default rules.

The two peers run their own code. They are shown a position in their own library's terms, and the answer is
played on our engine, which lays off and scores for both sides.
"""

from dataclasses import replace
from functools import cache

from rummy.bots import finish, make_bot, rank
from rummy.bots.seeded_random import SeededRandom
from rummy.cards import PACK
from rummy.games.gin.bots import choose
from rummy.games.gin.moves import Knock
from rummy.games.gin.rules import GinDetails
from rummy.hand.moves import DISCARDS, DRAW_DISCARD, DRAW_STOCK, Discard
from rummy.hand.view import Phase
from rummy.solver import min_deadwood


def left_after(view, move):
    return min_deadwood(card for card in view.hand if card != move.card)


def other_draw(view):
    return next(move for move in view.legal_moves if move != DRAW_DISCARD)


@cache
def open_spiel_table():
    import pyspiel

    game = pyspiel.load_game("gin_rummy")
    return game.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)


class OpenSpielSimple:
    """OpenSpiel's SimpleGinRummyBot, in C++. It decides by its hand and the upcard alone.

    So each turn is set out as the first of a new deal. Where OpenSpiel's rules differ, ours hold: the bot is
    given big gin when it has it, and may not throw back the card that it took.
    """

    TAKE, KNOCK = 52, 55

    def __init__(self):
        self.numbers = {card: 13 * "SCDH".index(card.suit.letter) + card.rank - 1 for card in PACK}
        self.cards = {number: card for card, number in self.numbers.items()}

    def set_out(self, hand, upcard):
        empty, bot = open_spiel_table()
        others = [card for card in PACK if card not in hand and card != upcard][:10]
        state = empty.clone()
        for card in (*hand, *others, upcard):
            state.apply_action(self.numbers[card])
        bot.restart()
        return state, bot

    def choose(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if view.phase is not Phase.PLAY:
            state, bot = self.set_out(view.hand, view.discard[-1])
            return DRAW_DISCARD if bot.step(state) == self.TAKE else other_draw(view)
        if Knock() in view.legal_moves:
            return Knock()
        state, bot = self.set_out(view.hand[:-1], view.hand[-1])
        state.apply_action(self.TAKE)
        action = bot.step(state)
        if action == self.KNOCK:
            state.apply_action(action)
            move = Knock(self.cards[bot.step(state)])
        else:
            move = DISCARDS[self.cards[action]]
        if move in view.legal_moves:
            return move
        return min(view.legal_moves, key=lambda other: (left_after(view, other), isinstance(other, Discard)))


class RLCardRule:
    """RLCard's GinRummyNoviceRuleAgent. It picks at random among draws, and among knocks."""

    def __init__(self, seed):
        import numpy
        from rlcard.games.gin_rummy.utils import action_event, utils
        from rlcard.models.gin_rummy_rule_models import GinRummyNoviceRuleAgent

        self.numpy, self.actions, self.agent = numpy, action_event, GinRummyNoviceRuleAgent()
        self.numbers = {card: utils.get_card_id(utils.card_from_text(card.notation)) for card in PACK}
        numpy.random.seed(seed)  # The agent draws on NumPy's global generator.

    def action(self, view, move):
        if isinstance(move, Knock):
            is_gin = left_after(view, move) == 0
            return (
                self.actions.gin_action_id
                if is_gin
                else self.actions.knock_action_id + self.numbers[move.card]
            )
        if isinstance(move, Discard):
            return self.actions.discard_action_id + self.numbers[move.card]
        return (
            self.actions.pick_up_discard_action_id
            if move == DRAW_DISCARD
            else self.actions.draw_card_action_id
        )

    def choose(self, view):
        moves = {self.action(view, move): move for move in view.legal_moves}
        planes = self.numpy.zeros((5, 52), int)  # The agent reads only the first, which is its hand.
        planes[0, [self.numbers[card] for card in view.hand]] = 1
        return moves[self.agent.step({"obs": planes, "legal_actions": list(moves)})]


def for_gin_only(view):
    """The view as it would be in straight gin."""
    moves = [move for move in view.legal_moves if not isinstance(move, Knock) or left_after(view, move) == 0]
    return replace(view, details=GinDetails(0), legal_moves=tuple(moves))


class GinOnly:
    """The casual player, building its hand as for straight gin. It never knocks with deadwood."""

    def choose(self, view):
        if view.legal_moves == (DRAW_STOCK,):
            return DRAW_STOCK
        return finish(choose(for_gin_only(view), SeededRandom("", view), is_beginner=False))


class ExpertGinOnly:
    """The expert, playing every hand as if it were straight gin."""

    def choose(self, view):
        return make_bot("expert", 0).choose(for_gin_only(view))


class ExpertKnockingAtOnce:
    """The expert, made to play its best knock whenever it has one."""

    def choose(self, view):
        moves = [choice.move for choice in finish(rank(view))]
        return next((move for move in moves if isinstance(move, Knock)), moves[0])
