"""Gin against OpenSpiel's `gin_rummy`. docs/solver.md lists where the two differ on purpose."""

import random

import pyspiel
import pytest

from rummy import min_deadwood, new_game
from rummy.cards import PACK, parse_card, without
from rummy.games.gin.moves import Knock
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, Discard
from tests.engine.brute_force import crowded
from tests.engine.playing import greedy_gin_move

SPIEL = pyspiel.gin_rummy
UTILS = SPIEL.GinRummyUtils(13, 4, 10)
NUMBERS = {parse_card(UTILS.card_string(number)): number for number in range(52)}
CARDS = {number: card for card, number in NUMBERS.items()}
DRAWS = {DRAW_DISCARD: SPIEL.DRAW_UPCARD_ACTION, DRAW_STOCK: SPIEL.DRAW_STOCK_ACTION, PASS: SPIEL.PASS_ACTION}


def their_deadwood(cards):
    return UTILS.min_deadwood([NUMBERS[card] for card in cards])


def test_least_deadwood_is_equal_on_20000_hands():
    rng = random.Random(1)
    for number in range(20_000):
        hand = crowded(rng, PACK, 10) if number % 2 else rng.sample(PACK, 10)
        assert min_deadwood(hand) == their_deadwood(hand), hand


def check_discards_and_knocks(game, state):
    view, theirs = game.view(game.turn), state.legal_actions()
    assert sorted(view.hand) == sorted(CARDS[number] for number in state.hands()[game.turn])
    # OpenSpiel lets the card just taken go straight back.
    allowed = {CARDS[action] for action in theirs if action in CARDS} - {view.barred}
    assert {move.card for move in view.legal_moves if isinstance(move, Discard)} == allowed
    low_enough = {
        card for card in view.hand if their_deadwood(without(view.hand, [card])) <= state.knock_card()
    }
    knocks = {move.card for move in view.legal_moves if isinstance(move, Knock)}
    assert knocks == low_enough - {view.barred}
    if SPIEL.KNOCK_ACTION in theirs:
        assert {CARDS[action] for action in state.child(SPIEL.KNOCK_ACTION).legal_actions()} == low_enough
        return True
    if low_enough:  # Only OpenSpiel's figure for eleven cards may stand in the way, by being wrong.
        assert their_deadwood(view.hand) > min(
            their_deadwood(without(view.hand, [card])) for card in low_enough
        )
        return False
    return True


def play_in_step(seed, oklahoma):
    """Play one hand in both engines. Returns how it ended."""
    rng = random.Random(seed)
    game = new_game("gin", seed=seed, big_gin=0, knock="upcard" if oklahoma else 10)
    state = pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma}).new_initial_state()
    for card in (*game.view(0).hand, *game.view(1).hand, *game.view(0).discard):
        state.apply_action(NUMBERS[card])
    care = rng.choice([0.3, 0.9, 1])
    while game.hand_result is None:
        seat, moves = game.turn, game.legal_moves()
        assert state.current_player() == seat
        move = greedy_gin_move(game) if rng.random() < care else rng.choice(moves)
        if move in DRAWS:
            assert sorted(DRAWS[move] for move in moves) == state.legal_actions()
            state.apply_action(DRAWS[game.play(move)])
            if move == DRAW_STOCK:
                state.apply_action(NUMBERS[game.view(seat).hand[-1]])
            continue
        agreed = check_discards_and_knocks(game, state)
        if isinstance(move, Knock) and agreed:
            state.apply_action(SPIEL.KNOCK_ACTION)
            state.apply_action(NUMBERS[game.play(move).card])
            assert UTILS.min_deadwood(state.hands()[seat]) == game.hand_result.hands[seat].points
            return "knock"
        state.apply_action(NUMBERS[game.play(Discard(move.card)).card])
    assert state.current_phase() == SPIEL.Phase.WALL
    return "void"


@pytest.mark.parametrize(("seeds", "oklahoma"), [(range(500), False), (range(500, 600), True)])
def test_the_same_draws_discards_and_knocks_are_legal_in_whole_hands(seeds, oklahoma):
    endings = [play_in_step(seed, oklahoma) for seed in seeds]
    assert min(endings.count("knock"), endings.count("void")) > len(seeds) // 10
