"""Rummy 500: each rule and each option, from a position."""

import pytest

from rummy import from_position, new_game
from tests.engine.playing import cards, draw_and_throw, held, listed, outcome, pile, play, refuse

OTHERS = ["2C", "3C", "4C", "5C"]


def five_hundred(*hands, stock="2D 3D 4D 5D", **more):
    return from_position("500", hands, stock=stock, **more)


def laid(hand, *moves, **more):
    """What seat 0 scores for going out with these moves and a last discard."""
    return play(five_hundred(hand, "2C", **more), "draw stock", *moves, "discard 2D").hand_result.points[0]


@pytest.mark.parametrize(
    ("players", "options", "each", "pack"),
    [
        (2, {}, 13, 54),
        (3, {}, 7, 54),
        (4, {}, 7, 54),
        (5, {}, 7, 108),
        (8, {}, 7, 108),
        (4, {"jokers": 0}, 7, 52),
        (5, {"jokers": 0}, 7, 104),
    ],
)
def test_the_deal(players, options, each, pack):
    view = new_game("500", players, seed=1, **options).view(0)
    assert view.hand_sizes == (each,) * players
    assert (len(view.discard), view.stock_size) == (1, pack - players * each - 1)


def test_every_discard_shows():
    assert pile(five_hundred("KS", "2C", discard="7H QD 4S")) == "7H QD 4S"


def test_a_deep_draw_takes_every_card_above_and_must_lay_the_deepest():
    game = play(five_hundred("8H 9H KS", "2C", discard="JC 7H QD 4S"), "draw discard 7H")
    assert (held(game, 0), pile(game)) == (cards("8H 9H KS 7H QD 4S"), "JC")
    assert listed(game) == {"meld 7H 8H 9H"}
    refuse(game, "discard KS", "7♥")
    refuse(game, "discard 7H", "7♥")
    play(game, "meld 7H 8H 9H", "discard 4S")  # not just the top card was taken, so it may go back


def test_a_deep_draw_is_legal_only_if_the_card_can_be_laid():
    game = five_hundred("8H KS", "2C", discard="JC 7H 9H 4S")
    assert listed(game, "draw discard") == {"draw discard", "draw discard 7H"}  # with the 9H from the pile
    refuse(game, "draw discard JC", "J♣")
    refuse(game, "draw discard 9H", "9♥")  # the 7H below it stays behind
    refuse(game, "draw discard QS", "Q♠")


def test_the_deepest_card_may_be_laid_off_even_at_the_end_of_a_chain():
    game = five_hundred("8H KS", "2C", discard="9H QD", melds=[(1, "5H 6H 7H")])
    play(game, "draw discard 9H", "layoff 8H", "layoff 9H", "discard KS")


def test_the_deepest_card_may_be_laid_off_on_a_meld_made_in_the_same_turn():
    game = five_hundred("4H 5H 6H KS", "2C", discard="7H QD")
    play(game, "draw discard 7H", "meld 4H 5H 6H", "layoff 7H", "discard KS")


def test_no_later_move_may_strand_the_deepest_card():
    game = play(five_hundred("8H 9H 9S 9C KS KH KD", "2C", discard="7H QD"), "draw discard 7H")
    refuse(game, "meld 9S 9H 9C", "7♥")
    play(game, "meld KS KH KD", "meld 7H 8H 9H")


def test_a_joker_may_not_take_the_place_that_the_deepest_card_needs():
    game = five_hundred("JK KS", "2C", discard="8H QD", melds=[(1, "5H 6H 7H")])
    game.play("draw discard 8H")
    refuse(game, "layoff JK=8H on 1", "8♥")
    play(game, "layoff JK=4H on 1", "layoff 8H")


def test_a_deep_draw_must_leave_a_discard_where_one_is_needed():
    position = {"discard": "7H 8H", "going_out": "discard"}
    refuse(five_hundred("9H", "2C", **position), "draw discard 7H", "7♥")
    play(five_hundred("9H KS", "2C", **position), "draw discard 7H", "meld 7H 8H 9H", "discard KS")


def test_the_deepest_card_may_not_be_kept_as_the_last_discard():
    game = five_hundred("4H 5H", "2C", discard="7H 6H", going_out="discard")
    game.play("draw discard 7H")
    assert listed(game) == {"meld 5H 6H 7H"}
    refuse(game, "meld 4H 5H 6H", "7♥")


def test_of_two_equal_discards_the_upper_is_meant():
    position = {"hands": ["8H 9H", *OTHERS], "discard": "JC 7H QD 7H 4S"}
    assert pile(play(from_position("500", **position), "draw discard 7H")) == "JC 7H QD"
    assert pile(play(from_position("500", **position), "draw discard 7H#2")) == "JC"
    refuse(from_position("500", **position), "draw discard 7H#3", "7♥")


def test_the_top_card_alone_carries_no_duty():
    for draw in ("draw discard", "draw discard 4S"):
        game = play(five_hundred("KS", "2C", discard="7H 4S"), draw)
        refuse(game, "discard 4S", "just took")
        game.play("discard KS")


def test_the_top_card_can_be_made_to_carry_it():
    refuse(five_hundred("KS", "2C", discard="4S", top_discard="must_meld"), "draw discard", "4♠")
    game = play(five_hundred("5S 6S KS", "2C", discard="4S", top_discard="must_meld"), "draw discard")
    refuse(game, "discard KS", "4♠")
    play(game, "meld 4S 5S 6S", "discard KS")


def test_a_layoff_scores_for_the_player_who_lays_it_and_shows_as_theirs():
    game = play(five_hundred("8H", "2C", melds=[(1, "5H 6H 7H")]), "draw stock", "layoff 8H")
    assert game.view(1).melds[0].laid_by == (1, 1, 1, 0)
    assert outcome(play(game, "discard 2D")) == (0, (8, 18 - 2))


@pytest.mark.parametrize(
    ("meld", "standard", "simple"),
    [
        ("AH 2H 3H", 1 + 2 + 3, 15),
        ("QH KH AH", 10 + 10 + 15, 35),
        ("AS AH AD", 45, 45),
        ("8H 9H TH JH", 37, 30),
        ("4S 4H JK", 4 + 4 + 15, 25),
        ("JK=AH 2H 3H", 15 + 2 + 3, 25),
        ("AH JK=2H 3H", 1 + 15 + 3, 25),
    ],
)
def test_what_laid_cards_count(meld, standard, simple):
    hand = " ".join(card[:2] for card in meld.split())
    assert laid(hand, f"meld {meld}") == standard
    assert laid(hand, f"meld {meld}", values="simple") == simple


def test_an_ace_laid_off_counts_by_its_end():
    assert laid("AH", "layoff AH", melds=[(1, "2H 3H 4H")]) == 1
    assert laid("AH", "layoff AH", melds=[(1, "JH QH KH")]) == 15


def test_an_ace_that_fits_both_ends_is_high():
    run = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert laid("AH", "layoff AH", melds=[(1, run)]) == 15
    assert laid(f"AH {run}", f"meld AH {run}") == 15 + 84


@pytest.mark.parametrize(
    ("values", "loss"), [("standard", 15 + 15 + 10 + 9 + 2), ("simple", 15 + 15 + 10 + 5 + 5)]
)
def test_cards_in_the_hand_count_against_it(values, loss):
    game = five_hundred("TH JH QH", "AS JK KS 9C 2C", values=values)
    assert outcome(play(game, "draw stock", "meld TH JH QH", "discard 2D")) == (0, (30, -loss))


def test_going_out_needs_no_discard():
    assert outcome(play(five_hundred("AD 3D", "2C", stock="2D 9C"), "draw stock", "meld AD 2D 3D")) == (
        0,
        (6, -2),
    )


def test_with_an_empty_stock_play_goes_on_until_a_player_passes():
    game = five_hundred("KS QH", "2C 9D", stock="2D", discard="4H", melds=[(1, "5S 6S 7S")])
    refuse(game, "pass", "stock")
    draw_and_throw(game)
    assert listed(game) == {"draw discard", "pass"}
    refuse(game, "draw stock", "stock is empty")
    play(game, "draw discard", "discard 9D")
    assert outcome(play(game, "pass")) == (None, (-20, 18 - 4))


def finish(scores, **options):
    """Seat 0 goes out for 30, and seat 1 loses 2."""
    game = five_hundred("TH JH QH", "2C", scores=scores, **options)
    return play(game, "draw stock", "meld TH JH QH", "discard 2D")


def test_the_highest_total_wins_at_500():
    assert not finish([469, 0]).is_over
    assert finish([470, 0]).winners == (0,)
    assert finish([470, 503]).winners == (1,)
    assert finish([70, 0], target=100).winners == (0,)


def test_a_tie_for_highest_plays_another_hand():
    game = finish([470, 502])
    assert (game.scores, game.is_over, listed(game)) == ((500, 500), False, {"deal"})
    assert finish([470, 502], max_hands=1).winners == (0, 1)


def test_going_out_with_a_discard():
    game = play(five_hundred("AD 3D", "2C", stock="2D 9C", going_out="discard"), "draw stock")
    refuse(game, "meld AD 2D 3D", "discard")


def test_floating():
    game = five_hundred("AD 3D", "2C", stock="2D 9C 4D 9H", going_out="float")
    draw_and_throw(play(game, "draw stock", "meld AD 2D 3D"))
    assert listed(game) == {"draw stock"}
    assert listed(play(game, "draw stock")) == {"discard 4D"}
    assert outcome(play(game, "discard 4D")) == (0, (6, -2))


def test_a_floater_can_only_pass_when_the_stock_is_empty():
    game = five_hundred("AD 3D", "2C", stock="2D 9C", going_out="float")
    draw_and_throw(play(game, "draw stock", "meld AD 2D 3D"))
    assert listed(game) == {"pass"}
    assert outcome(play(game, "pass")) == (None, (6, -2))


def test_partners_each_score_the_pairs_sum_and_win_together():
    game = five_hundred("TH JH QH", "2C", "5C", "KC", melds=[(3, "5S 6S 7S")], partners="yes", target=25)
    play(game, "draw stock", "meld TH JH QH", "discard 2D")
    assert outcome(game) == (0, (30 - 5, 18 - 12, 30 - 5, 18 - 12))
    assert game.winners == (0, 2)


def test_a_chain_of_layoffs_may_not_use_up_the_discard_either():
    position = {"discard": "TH 9H", "melds": [(1, "5H 6H 7H")], "going_out": "discard"}
    refuse(five_hundred("8H", "2C", **position), "draw discard TH", "10♥")
    play(five_hundred("8H KS", "2C", **position), "draw discard TH", "layoff 8H 9H TH", "discard KS")
