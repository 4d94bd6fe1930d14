"""The unseen game that warms the table up must never fail, whatever the house rules."""

import pytest

import rummy
from web.games.conquian.controls import ConquianControls
from web.games.contract.controls import ContractControls
from web.games.five_hundred.controls import FiveHundredControls
from web.games.gin.controls import GinControls
from web.games.indian.controls import IndianControls
from web.games.romme.controls import RommeControls
from web.table.model.default_controls import DefaultControls
from web.table.model.rehearsal import MOVES, rehearse

PARTS = {
    "classic": DefaultControls,
    "500": FiveHundredControls,
    "gin": GinControls,
    "conquian": ConquianControls,
    "indian": IndianControls,
    "romme": RommeControls,
    "contract": ContractControls,
}
STEPS_A_MOVE = 4


def steps(variant, players=2, **options):
    game = rummy.new_game(variant, players, seed=1, **options)
    return len(list(rehearse(game.rules, PARTS[variant](), game.view(0).hand)))


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_every_game_is_rehearsed(variant):
    assert steps(variant) == MOVES * STEPS_A_MOVE


def test_it_stops_when_a_stock_of_one_card_ends_the_match():
    assert steps("classic", 5, hand_size=10, stock_out="block", max_hands=1) < MOVES * STEPS_A_MOVE


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_any_hand_can_be_rehearsed_even_one_of_a_resumed_game(variant):
    bot = rummy.make_bot("beginner", seed=1)
    for seed in range(3):
        game = rummy.new_game(variant, 2, seed)
        while game.hand_result is None and len(game.hands[0].moves) < 40:
            game.play(bot.choose(game.view(game.turn)))
            assert len(list(rehearse(game.rules, PARTS[variant](), game.view(0).hand))) > 0
