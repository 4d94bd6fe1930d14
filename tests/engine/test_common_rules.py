"""The rules that all the games share, each from a position."""

import random

import pytest

from rummy import VARIANTS, AmbiguousMoveError, from_position, new_game
from tests.engine.playing import (
    cards,
    draw_and_throw,
    held,
    listed,
    outcome,
    play,
    play_out,
    refuse,
    swap_with_pile,
    table,
)

TWO_PACKS = ["2C", "3C", "4C", "5C"]
"""With one more seat, Rummy 500 has five players and so two packs."""


def after_draw(hand, melds=(), **options):
    game = from_position("classic", [hand, "2C"], stock="JD 3C", melds=melds, **options)
    return play(game, "draw stock")


@pytest.mark.parametrize("meld", ["7S 7H 7D", "7S 7H 7D 7C", "5H 6H 7H", "5H 6H 7H 8H 9H"])
def test_sets_and_runs_are_melds_in_any_order(meld):
    game = after_draw("7S 7H 7D 7C 5H 6H 8H 9H")
    game.play("meld " + " ".join(reversed(meld.split())))
    assert table(game) == [meld]


@pytest.mark.parametrize(
    ("meld", "because"),
    [
        ("7S 7H", "at least three"),
        ("6H 7H", "at least three"),
        ("5H 6H 8H", "not a meld"),
        ("5H 6H 7S", "not a meld"),
        ("7S 7H 8H", "not a meld"),
        ("7S 7H 7D 7C JK", "at most four"),
    ],
)
def test_nothing_else_is_a_meld(meld, because):
    refuse(after_draw("7S 7H 7D 7C 5H 6H 8H JK", jokers=1), f"meld {meld}", because)


def test_a_set_needs_different_suits():
    game = play(from_position("500", ["7H 7H 7S 7D", *TWO_PACKS]), "draw stock")
    refuse(game, "meld 7H 7H 7S", "different suit")
    game.play("meld 7H 7S 7D")
    refuse(game, "layoff 7H on 1", "cannot add")


def test_moving_one_of_two_equal_cards_moves_only_one():
    game = from_position("500", ["7H 7H 8H 9H KS KS", *TWO_PACKS], stock="2D 3D")
    play(game, "draw stock", "meld 7H 8H 9H", "discard KS")
    assert held(game, 0) == cards("7H KS 2D")


@pytest.mark.parametrize("variant", ["classic", "500"])
def test_no_run_turns_the_corner(variant):
    game = play(from_position(variant, ["KH AH 2H", "2C"]), "draw stock")
    refuse(game, "meld KH AH 2H", "ace")


@pytest.mark.parametrize("variant", ["classic", "500", "gin", "indian"])
def test_the_top_discard_may_not_go_straight_back(variant):
    options = {"wild": "7"} if variant == "indian" else {}
    game = from_position(variant, ["KS QH", "2C"], discard="4D", **options)
    game.play("draw discard")
    refuse(game, "discard 4D", "just took")
    play(game, "discard KS", "draw discard", "discard 2C", "draw stock", "discard 4D")


@pytest.mark.parametrize("variant", ["classic", "500"])
def test_it_may_go_back_as_the_last_card(variant):
    game = from_position(variant, ["7H 8H 9H", "2C"], discard="4D")
    play(game, "draw discard", "meld 7H 8H 9H", "discard 4D")
    assert game.hand_result.winner == 0


def test_it_may_go_back_if_its_twin_was_held():
    game = from_position("500", ["4D KS", *TWO_PACKS], discard="4D")
    play(game, "draw discard", "discard 4D")
    assert held(game, 0) == cards("4D KS")


def test_a_joker_in_a_set_blocks_no_suit():
    for card in ("7D", "7C"):
        game = after_draw("7D 7C", melds=[(1, "7S 7H JK")], jokers=1)
        game.play(f"layoff {card}")
        assert not listed(game, "layoff")  # four cards fill a set


def test_a_joker_in_a_run_keeps_its_meaning():
    game = after_draw("7H 8H JK 9H TH 6H 5H", jokers=1)
    game.play("meld 7H 8H JK=9H")
    refuse(game, "layoff 9H on 1", "cannot add")
    refuse(game, "layoff 5H on 1", "cannot add")
    play(game, "layoff TH", "layoff 6H")
    assert table(game) == ["6H 7H 8H JK TH"]


def test_the_end_for_a_joker_is_the_players_choice():
    game = after_draw("7H 8H JK", jokers=1)
    error = refuse(game, "meld 7H 8H JK", "more than one")
    assert isinstance(error, AmbiguousMoveError)
    assert {str(move) for move in error.moves} == {"meld JK=6H 7H 8H", "meld 7H 8H JK=9H"}
    refuse(game, "meld 7H 8H JK=TH", "joker cannot stand")


def test_a_card_that_fits_a_set_and_a_run_is_the_players_choice():
    game = after_draw("8H 9H", melds=[(1, "5H 6H 7H"), (1, "8S 8D 8C")])
    error = refuse(game, "layoff 8H", "more than one")
    assert {str(move) for move in error.moves} == {"layoff 8H on 1", "layoff 8H on 2"}
    refuse(game, "layoff 9H", "No meld")
    play(game, "layoff 8H on 1", "layoff 9H")  # the run that has just grown takes the next card
    assert table(game) == ["5H 6H 7H 8H 9H", "8S 8D 8C"]


def test_several_cards_are_laid_off_at_once():
    game = after_draw("8H 9H 4H", melds=[(1, "5H 6H 7H")])
    game.play("layoff 9H 4H 8H")
    assert table(game) == ["4H 5H 6H 7H 8H 9H"]


@pytest.mark.parametrize("ace", ["low", "high_low", "wrap"])
def test_a_run_has_at_most_thirteen_cards(ace):
    game = after_draw("JK", melds=[(1, "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH")], jokers=1, ace=ace)
    refuse(game, "layoff JK on 1", "cannot add|at most 13")


def test_a_meld_needs_a_natural_card():
    game = play(from_position("500", ["JK JK JK 7H", *TWO_PACKS], stock="2D 3D"), "draw stock")
    refuse(game, "meld JK JK JK", "not a joker")
    game.play("meld 7H JK=8H JK=9H")


@pytest.mark.parametrize(("variant", "players"), [("classic", 3), ("500", 3), ("conquian", 2), ("indian", 3)])
def test_seat_0_leads_and_the_lead_passes_to_the_left(variant, players):
    options = {"format": "deals", "max_hands": 9} if variant == "indian" else {"target": 10**6}
    game, rng = new_game(variant, players, seed=1, **options), random.Random(1)
    for hand in range(players + 1):
        assert game.turn == hand % players
        play_out(game, rng)
        assert game.turn == (hand + 1) % players
        assert listed(game) == {"deal"}
        game.play("deal")


@pytest.mark.parametrize(
    ("variant", "players"), [("classic", 2), ("classic", 3), ("500", 2), ("gin", 2), ("indian", 3)]
)
def test_twenty_idle_rounds_are_a_stalemate(variant, players):
    options = {"wild": "7"} if variant == "indian" else {}
    game = from_position(variant, ["KS QH", "2C 9D", "3S JH"][:players], discard="4D", **options)
    swap_with_pile(game, 20 * players - 1)
    assert game.hand_result is None
    swap_with_pile(game, 1)
    assert outcome(game) == (None, (0,) * players)


def test_a_stalemate_in_500_does_not_score_the_table():
    game = from_position("500", ["KS QH", "2C 9D"], discard="4D", melds=[(0, "AS AH AD")])
    assert outcome(swap_with_pile(game, 40)) == (None, (0, 0))


def test_a_draw_from_the_stock_starts_the_count_again():
    game = from_position("classic", ["KS QH", "2C 9D"], discard="4D")
    swap_with_pile(draw_and_throw(swap_with_pile(game, 39)), 39)
    assert game.hand_result is None
    assert outcome(swap_with_pile(game, 1)) == (None, (0, 0))


def test_a_card_put_on_the_table_starts_the_count_again():
    game = from_position("classic", ["KS QH 8H", "2C 9D"], discard="4D", melds=[(1, "5H 6H 7H")])
    play(game, "draw discard", "layoff 8H", "discard KS")
    assert swap_with_pile(game, 39).hand_result is None
    assert outcome(swap_with_pile(game, 1)) == (None, (0, 0))


def test_seats_that_tie_both_win():
    game = from_position("classic", ["7H 8H 9H", "KS"], stock="2D 3D", scores=[20, 30], max_hands=1)
    play(game, "draw stock", "meld 7H 8H 9H", "discard 2D")  # 10, doubled, would be 40
    assert (game.scores, game.winners) == ((40, 30), (0,))
    game = from_position("classic", ["7H 8H 9H", "KS"], stock="2D 3D", scores=[10, 30], max_hands=1)
    play(game, "draw stock", "meld 7H 8H 9H", "discard 2D")
    assert (game.scores, game.winners) == ((30, 30), (0, 1))


@pytest.mark.parametrize("variant", VARIANTS)
def test_max_hands_ends_any_match(variant):
    options = {"format": "pool", "target": 201} if variant == "indian" else {"target": 10**6}
    game, rng = new_game(variant, seed=2, max_hands=2, **options), random.Random(2)
    assert not play_out(game, rng).is_over
    game.play("deal")
    assert play_out(game, rng).is_over
    best = (min if variant in ("indian", "romme", "contract") else max)(game.scores)
    assert game.winners == tuple(seat for seat in (0, 1) if game.scores[seat] == best)
    assert not game.legal_moves()
    refuse(game, "deal", "match is over")


@pytest.mark.parametrize(
    ("variant", "setup", "allowed"),
    [
        ("canasta", {}, "classic.*500.*gin.*conquian.*indian"),
        ("classic", {"players": 1}, "2–6"),
        ("classic", {"players": 7}, "2–6"),
        ("500", {"players": 9}, "2–8"),
        ("gin", {"players": 3}, "2"),
        ("conquian", {"players": 3}, "2"),
        ("indian", {"players": 7}, "2–6"),
        ("classic", {"aces": "low"}, "ace.*jokers"),
        ("classic", {"ace": "high"}, "low, high_low, wrap"),
        ("classic", {"jokers": 7}, "0–6"),
        ("classic", {"jokers": True}, "0–6"),
        ("classic", {"target": 0}, "1, 2, 3"),
        ("classic", {"max_hands": 0}, "1, 2, 3"),
        ("classic", {"hand_size": 4}, "5–13"),
        ("classic", {"hand_size": 14}, "5–13"),
        ("500", {"jokers": 1}, "2.*0|0.*2"),
        ("500", {"partners": "yes", "players": 3}, "four|4"),
        ("gin", {"knock": 11}, "upcard.*0–10"),
        ("gin", {"ace": "low"}, "knock"),
        ("conquian", {"hand_size": 7}, "8"),
        ("indian", {"format": "pool", "target": 100}, "101.*201"),
    ],
)
def test_an_unknown_option_value_or_player_count_lists_what_is_allowed(variant, setup, allowed):
    with pytest.raises(ValueError, match=allowed):
        new_game(variant, **setup)
