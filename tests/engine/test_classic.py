"""Classic Rummy: each rule and each option, from a position."""

import pytest

from rummy import from_position, new_game, rules_of
from tests.engine.playing import (
    cards,
    draw_and_throw,
    held,
    listed,
    outcome,
    pile,
    play,
    refuse,
    table,
)

RUN = [(0, "5S 6S 7S")]
"""Seat 0 has melded on an earlier turn, so it earns no rummy bonus."""


def classic(*hands, stock="2D 3D 4D 5D", **more):
    return from_position("classic", hands, stock=stock, **more)


def go_out(*others, **options):
    """Seat 0 goes out against these hands, without a rummy bonus."""
    return play(classic("8S", *others, melds=RUN, **options), "draw stock", "layoff 8S", "discard 2D")


@pytest.mark.parametrize(("players", "each"), [(2, 10), (3, 7), (4, 7), (5, 7), (6, 7)])
def test_the_deal(players, each):
    view = new_game("classic", players, seed=1).view(0)
    assert view.hand_sizes == (each,) * players
    assert len(view.discard) == 1
    assert view.stock_size == 52 - players * each - 1


def test_only_the_top_discard_shows_or_can_be_taken():
    game = classic("KS QS", "2C", discard="JS 9C 4H")
    assert pile(game) == "4H"
    assert listed(game) == {"draw stock", "draw discard"}
    refuse(game, "draw discard JS", "only the top")
    refuse(game, "draw discard 8C", "only the top")  # the same words for a card that is not there
    game.play("draw discard")
    assert pile(game) == "9C"


def test_a_turn_is_one_draw_then_melds_then_one_discard():
    game = classic("7H 8H 9H 8S KS QD", "2C", discard="4H", melds=RUN)
    for early in ("meld 7H 8H 9H", "layoff 8S", "discard KS"):
        refuse(game, early, "Draw a card first")
    game.play("draw stock")
    for again in ("draw stock", "draw discard"):
        refuse(game, again, "already drawn")
    play(game, "meld 7H 8H 9H", "layoff 8S")
    assert game.turn == 0
    game.play("discard KS")
    assert (game.turn, held(game, 0), pile(game)) == (1, cards("QD 2D"), "KS")


def test_any_number_of_melds_and_layoffs_on_anyones_melds():
    game = classic("7H 8H 9H KS KH KD 8S 4S QD", "2C", melds=[(1, "5S 6S 7S")])
    play(game, "draw stock", "layoff 8S", "meld 7H 8H 9H", "meld KS KH KD", "layoff 4S")
    assert table(game) == ["4S 5S 6S 7S 8S", "7H 8H 9H", "KS KH KD"]


def test_the_winner_scores_all_the_other_hands():
    game = go_out("KS QH JD", "AC TC 9D 2C")
    assert outcome(game) == (0, (30 + 22, 0, 0))


def test_melds_left_in_a_hand_count_against_it():
    assert outcome(go_out("KS KH KD")) == (0, (30, 0))


@pytest.mark.parametrize("last", ["meld AD 2D 3D", "layoff AD 2D 3D"])
def test_going_out_needs_no_discard(last):
    game = classic("AD 3D", "KS", stock="2D 9C", melds=[(0, "4D 5D 6D")])
    assert outcome(play(game, "draw stock", last)) == (0, (10, 0))


@pytest.mark.parametrize(
    ("before", "options", "over"),
    [(89, {}, False), (90, {}, True), (90, {"target": 101}, False), (0, {"target": 1}, True)],
)
def test_the_match_ends_when_a_total_reaches_the_target(before, options, over):
    game = go_out("KS", scores=[before, 0], **options)
    assert (game.scores, game.is_over, game.winners) == ((before + 10, 0), over, (0,) if over else ())


@pytest.mark.parametrize(("players", "size"), [(2, 5), (2, 13), (3, 13), (4, 12), (5, 10), (6, 6), (6, 8)])
def test_hand_size(players, size):
    assert new_game("classic", players, hand_size=size).view(0).hand_sizes == (size,) * players


@pytest.mark.parametrize(("players", "size", "jokers"), [(4, 13, 0), (4, 13, 1), (5, 11, 2), (6, 9, 0)])
def test_a_hand_size_must_leave_a_stock(players, size, jokers):
    with pytest.raises(ValueError, match="stock"):
        new_game("classic", players, hand_size=size, jokers=jokers)


@pytest.mark.parametrize(
    ("ace", "runs", "worth"),
    [
        ("low", {"AH 2H 3H"}, 1),
        ("high_low", {"AH 2H 3H", "QH KH AH"}, 11),
        ("wrap", {"AH 2H 3H", "QH KH AH", "KH AH 2H"}, 11),
    ],
)
def test_each_kind_of_ace(ace, runs, worth):
    for run in ("AH 2H 3H", "QH KH AH", "KH AH 2H"):
        game = play(classic("QH KH AH 2H 3H", "2C", ace=ace), "draw stock")
        if run in runs:
            assert table(play(game, f"meld {run}")) == [run]
        else:
            refuse(game, f"meld {run}", "ace")
    assert outcome(go_out("AC", ace=ace)) == (0, (worth, 0))


def test_only_a_wrapping_run_grows_past_its_ace():
    game = play(classic("2H", "2C", melds=[(1, "QH KH AH")], ace="high_low"), "draw stock")
    refuse(game, "layoff 2H on 1", "cannot add")
    game = play(classic("2H", "2C", melds=[(1, "QH KH AH")], ace="wrap"), "draw stock", "layoff 2H")
    assert table(game) == ["QH KH AH 2H"]


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_jokers_join_the_pack(jokers):
    options = {"jokers": jokers} if jokers else {}
    assert new_game("classic", **options).view(0).stock_size == 31 + jokers


def test_jokers_are_wild_and_count_15():
    game = play(classic("KS KH JK 7H 9H JK", "2C", jokers=2), "draw stock", "meld KS KH JK", "meld 7H 9H JK")
    assert table(game) == ["KS KH JK", "7H JK 9H"]
    assert outcome(go_out("JK 2C", jokers=1)) == (0, (17, 0))


def test_one_meld_a_turn_leaves_layoffs_free():
    game = classic("7H 8H 9H TH JH KS KH KD QC", "2C", melds_per_turn="one")
    play(game, "draw stock", "meld 7H 8H 9H")
    refuse(game, "meld KS KH KD", "one")
    play(game, "layoff TH", "layoff JH", "discard 2D")
    play(draw_and_throw(game), "draw stock", "meld KS KH KD")


def test_layoffs_only_after_a_meld_of_your_own():
    game = play(classic("8S 7H 8H 9H", "2C", melds=[(1, "5S 6S 7S")], layoff="after_meld"), "draw stock")
    refuse(game, "layoff 8S on 1", "meld of your own")
    play(game, "meld 7H 8H 9H", "layoff 8S")
    assert go_out("2C", layoff="after_meld").hand_result.winner == 0  # a meld from an earlier turn will do


def test_going_out_with_a_discard_refuses_to_empty_the_hand():
    game = play(classic("AD 3D 4D", "KS", stock="2D 9C", going_out="discard"), "draw stock")
    refuse(game, "meld AD 2D 3D 4D", "discard")
    game.play("meld AD 2D 3D")
    refuse(game, "layoff 4D on 1", "discard")
    assert play(game, "discard 4D").hand_result.winner == 0


def test_going_out_with_a_discard_may_end_on_the_card_just_taken():
    game = classic("7H 8H 9H", "KS", discard="4C", going_out="discard")
    assert play(game, "draw discard", "meld 7H 8H 9H", "discard 4C").hand_result.winner == 0


def floater(other, stock="4S QD 9S JC", **options):
    """Seat 0 lays down its last cards, and floats."""
    game = classic("8S", other, stock=stock, discard="4H", melds=RUN, going_out="float", **options)
    return play(game, "draw stock", "layoff 4S", "layoff 8S")


def test_a_player_who_lays_down_every_card_floats():
    game = floater("KS KH")
    assert (game.hand_result, game.turn, held(game, 0), pile(game)) == (None, 1, [], "4H")


def test_a_floater_draws_from_the_stock_and_discards_that_card():
    game = draw_and_throw(floater("KS KH"))
    assert listed(game) == {"draw stock"}
    refuse(game, "draw discard", "floating")
    game.play("draw stock")
    assert listed(game) == {"discard 9S"}
    refuse(game, "layoff 9S on 1", "floating")
    assert outcome(play(game, "discard 9S")) == (0, (20, 0))


def test_another_player_can_go_out_before_the_floater_whose_hand_counts_0():
    game = play(floater("KS KH KD"), "draw stock", "meld KS KH KD", "discard QD")
    assert outcome(game) == (1, (0, 0))


def test_a_floater_renews_an_empty_stock():
    game = draw_and_throw(floater("KS KH", stock="4S QD"))
    assert outcome(play(game, "draw stock", "discard 4H")) == (0, (20, 0))


def test_a_floater_has_the_lowest_hand_when_the_stock_runs_out():
    assert outcome(floater("KS KH", stock="4S", stock_out="block")) == (0, (20, 0))


def test_a_last_discard_goes_out_even_where_players_float():
    assert outcome(go_out("KS", going_out="float")) == (0, (10, 0))


def test_a_floater_does_not_go_out_in_one_turn():
    game = play(classic("AD 3D", "KS", stock="2D 9C 9H 9D", going_out="float"), "draw stock", "meld AD 2D 3D")
    assert outcome(draw_and_throw(game, 2)) == (0, (10, 0))


@pytest.mark.parametrize(
    ("options", "points"),
    [({}, (26, 0)), ({"rummy_bonus": "none"}, (13, 0)), ({"scoring": "penalty"}, (0, 26))],
)
def test_going_out_in_one_turn_doubles_the_hand(options, points):
    game = classic("7H 8H 9H 8S", "KS 3C", melds=[(1, "5S 6S 7S")], **options)
    assert outcome(play(game, "draw stock", "meld 7H 8H 9H", "layoff 8S", "discard 2D")) == (0, points)


@pytest.mark.parametrize(
    ("first", "second"), [("meld 7H 8H 9H", "layoff 8S"), ("layoff 8S", "meld 7H 8H 9H")]
)
def test_anything_laid_on_an_earlier_turn_loses_the_double(first, second):
    game = play(classic("7H 8H 9H 8S", "KS 3C", melds=[(1, "5S 6S 7S")]), "draw stock", first, "discard 2D")
    assert outcome(play(draw_and_throw(game), "draw stock", second, "discard 4D")) == (0, (13, 0))


def test_with_penalties_each_loser_adds_their_own_cards():
    game = go_out("KS", "3C 4C", scoring="penalty")
    assert outcome(game) == (0, (0, 10, 7))
    assert not game.is_over


def test_with_penalties_the_lowest_total_wins_once_one_reaches_the_target():
    game = go_out("KS", "3C 4C", scoring="penalty", scores=[50, 90, 40])
    assert (game.scores, game.winners) == ((50, 100, 47), (2,))


def test_with_an_empty_stock_the_top_discard_may_still_be_taken():
    game = draw_and_throw(classic("KS QH", "2C 9D", stock="2D", discard="JC 4H"))
    assert listed(game) == {"draw stock", "draw discard"}
    play(game, "draw discard", "discard 9D")
    assert (game.hand_result, game.view(0).stock_size, listed(game)) == (
        None,
        0,
        {"draw stock", "draw discard"},
    )


def test_the_whole_pile_is_turned_over_so_that_its_bottom_card_is_drawn():
    game = play(classic("KS", "2C", stock="", discard="JC 4H 9D 8C"), "draw stock")
    assert (held(game, 0), pile(game), game.view(0).stock_size) == (cards("KS JC"), "", 3)
    play(game, "discard KS", "draw stock")
    assert (held(game, 1), pile(game), game.view(0).discard_size) == (cards("2C 4H"), "KS", 1)


def test_a_reshuffle_uses_the_whole_pile():
    drawn = set()
    for seed in range(40):
        game = classic("KS", "2C", stock="", discard="JC 4H 9D", stock_out="reshuffle", seed=seed)
        view = play(game, "draw stock").view(0)
        assert (view.discard, view.stock_size) == ((), 2)
        drawn.add(view.hand[-1])
    assert sorted(drawn) == cards("JC 4H 9D")


def renewed(*hands, **options):
    """The stock is renewed with two cards, and one is left. Seat 1 is to draw it."""
    return draw_and_throw(classic(*hands, stock="", discard="JC QD", **options))


def test_the_hand_ends_after_the_turn_that_empties_the_renewed_stock():
    game = play(renewed("AS 2H", "9C 5D", "KS"), "draw stock")
    assert game.hand_result is None
    assert outcome(play(game, "discard QD")) == (0, (11 + 7, 0, 0))  # 14 and 10, each less 3


def test_a_player_who_goes_out_on_the_last_card_wins_as_usual():
    game = play(renewed("AS 2H", "QS QH"), "draw stock", "meld QS QH QD")
    assert outcome(game) == (1, (0, 6))


def test_with_penalties_each_loser_adds_the_difference():
    assert outcome(draw_and_throw(renewed("AS 2H", "9C 5D", "KS", scoring="penalty"))) == (0, (0, 11, 7))


@pytest.mark.parametrize("scoring", ["winner", "penalty"])
def test_nobody_scores_if_the_lowest_hands_tie(scoring):
    assert outcome(draw_and_throw(renewed("AS 2H", "3C", "KS", scoring=scoring))) == (None, (0, 0, 0))


def test_a_second_stock_out_can_be_a_stalemate():
    assert outcome(draw_and_throw(renewed("AS", "KS", second_stock_out="stalemate"))) == (None, (0, 0))


def test_the_stock_is_renewed_up_to_ten_times_and_then_the_lowest_hand_wins():
    game = classic("AS", "KS", stock="", discard="JC QD", second_stock_out="continue")
    assert draw_and_throw(game, 2 * 10 - 1).hand_result is None
    assert outcome(draw_and_throw(game)) == (0, (9, 0))


@pytest.mark.parametrize(
    ("second", "result"),
    [("lowest_wins", (0, (11, 0))), ("continue", (0, (11, 0))), ("stalemate", (None, (0, 0)))],
)
def test_block_never_renews(second, result):
    game = classic("AS KD", "9C 6D", stock="3C", discard="4D", stock_out="block", second_stock_out=second)
    assert outcome(play(game, "draw stock", "discard KD")) == result  # 15 left against 4


def test_a_hand_ends_when_the_player_to_move_has_nothing_to_draw():
    assert outcome(classic("AS", "KS", stock="")) == (0, (9, 0))
    assert outcome(classic("AS", "KS", stock="", second_stock_out="stalemate")) == (None, (0, 0))


def test_a_hand_ends_when_a_floater_leaves_nothing_to_draw():
    game = classic("8S", "KS", stock="", discard="4S", melds=RUN, going_out="float")
    assert outcome(play(game, "draw discard", "layoff 4S 8S")) == (0, (10, 0))


def test_the_defaults():
    assert rules_of(new_game("classic").view(0)).target == 100
    assert (
        dict(new_game("classic").view(0).options).items()
        >= {
            "ace": "low",
            "jokers": 0,
            "melds_per_turn": "any",
            "layoff": "any_time",
            "going_out": "any",
            "rummy_bonus": "double",
            "scoring": "winner",
            "stock_out": "turn_over",
            "second_stock_out": "lowest_wins",
        }.items()
    )
