"""Every legal move has words, and the table can be pointed at it."""

import random

import pytest

import rummy
from rummy.coach.advice import instruction
from web.coach.pointing import guide_to, ready_for
from web.table.model.state import sit_down


def words(game, move):
    return instruction(rummy.parse_move(move), game.view(game.turn)).render()


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_words_name_each_card_that_a_move_plays_and_the_table_selects_them(variant):
    dice = random.Random(1)
    for seed in range(4):
        game = rummy.new_game(variant, seed=seed)
        while game.hand_result is None and len(game.hands[0].moves) < 60:
            view = game.view(game.turn)
            state = sit_down(game.rules, view, "suit")
            for move in view.legal_moves:
                cards, text = move.cards_played(view), instruction(move, view).render()
                assert all(card.pretty in text for card in cards)
                assert ready_for(state, move).cards == cards
                guide = guide_to(move, view, text, cards)
                assert guide.places or guide.cards
            game.play(dice.choice(view.legal_moves))


def test_a_deep_draw_is_told_from_the_top_card():
    game = rummy.from_position("500", ["5D 6D KS", "9C 2S"], discard="7D 2C JC")
    assert words(game, "draw discard") == "Take the J♣."
    assert words(game, "draw discard 7D") == "Take the 7♦ and the discards above it."


def test_the_lower_twin_lies_deeper():
    game = rummy.from_position("500", ["5D 6D", "2S", "3S", "4S", "5S"], discard="7D 2C 7D JC")
    depths = [rummy.parse_move(f"draw discard {card}").pile_depth(game.view(0)) for card in ("7D", "7D#2")]
    assert depths == [2, 4]


def test_a_take_names_only_the_melds_that_change():
    game = rummy.from_position("conquian", ["QS QD 2C", "AS"], discard="QC", melds=[(0, "5H 6H 7H")])
    assert words(game, "take 5H 6H 7H / QS QD QC") == "Take the Q♣ to make Q♠ Q♦ Q♣."


def test_a_take_that_only_lengthens_a_meld_points_at_it():
    game = rummy.from_position(
        "conquian", ["2C", "AS"], discard="JH", melds=[(1, "2S 3S 4S"), (0, "5H 6H 7H")]
    )
    assert guide_to(rummy.parse_move("take 5H 6H 7H JH"), game.view(0), "", ()).places == ("meld-2",)
