"""Moves as people type them, bad ones, and taking them back."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy import (
    VARIANTS,
    IllegalMoveError,
    InvalidMoveError,
    RummyError,
    from_position,
    new_game,
    parse_move,
)
from tests.engine.playing import cards, draw_and_throw, held, play, refuse, snapshot


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  Draw   STOCK ", "draw stock"),
        ("draw discard 7♥#2", "draw discard 7H#2"),
        ("meld 10d,J♦, qd", "meld TD JD QD"),
        ("meld 7h 8h joker = 9h", "meld 7H 8H JK=9H"),
        ("LAYOFF 10♥️ ON 1", "layoff TH on 1"),
        ("take 5h 6h 7h/qs qd qc", "take 5H 6H 7H / QS QD QC"),
        ("force on 2", "force on 2"),
        ("declare ks:ah 2h 3h / jk 5s 6s", "declare KS: AH 2H 3H / JK 5S 6S"),
    ],
)
def test_a_move_is_read_in_any_case_and_spelling(typed, meant):
    assert str(parse_move(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a move"),
        ("fly", "starts with one of: draw"),
        ("draw", "draw stock"),
        ("draw stock twice", "draw stock"),
        ("discard", "discard KS"),
        ("discard KS QS", "discard KS"),
        ("discard 1S", "“1S” is not a card"),
        ("meld 7H=8H 9H TH", "Only a joker"),
        ("layoff 7H on", "layoff TH on 1"),
        ("layoff 7H on -1", "layoff TH on 1"),
        ("declare KS:", "declare KS"),
        ("meld " + "7H " * 200, "at most 500"),
    ],
)
def test_text_that_is_no_move_says_how_to_write_one(typed, cause):
    with pytest.raises(InvalidMoveError, match=cause):
        parse_move(typed)


@pytest.mark.parametrize(
    ("move", "because"),
    [
        ("meld 7H 8H 6H", "do not hold the 6♥"),
        ("meld 7H 7H 7S", "7♥ more often"),
        ("layoff 8S 8S", "8♠ more often"),
        ("layoff 8S 9H", "No meld"),
        ("layoff 8S on 0", "no meld 0"),
        ("layoff 8S on 2", "no meld 2"),
        ("discard 2C", "do not hold the 2♣"),
        ("knock 7H", "no such move"),
        ("deal", "Finish this hand"),
    ],
)
def test_an_illegal_move_changes_nothing(move, because):
    game = from_position("classic", ["7H 8H 9H 7S 8S", "2C"], stock="KD", melds=[(1, "9S TS JS")])
    refuse(play(game, "draw stock"), move, because)


WORDS = re.findall(
    r"\S+", "stock discard on 0 1 2 / : = , # JK JK=7 JK=JK 2S=9 7H#2 {card} AS 2S 3S 4S AH AD 7H"
)
VERBS = re.findall(r"\S+", "draw meld layoff discard knock pass take force drop declare deal swap buy rummy")


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(VERBS), st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=5), st.booleans()
)
def test_any_text_is_played_or_raises_only_an_illegal_move_error(variant, verb, words, drawn):
    melds = (
        []
        if variant in ("gin", "indian")
        else [(1, "5S 6S 7S JS" if variant == "conquian" else "5S 6S 7S 8S")]
    )
    game = from_position(variant, ["AS 2S 3S AH AD", "KC"], discard="4S", melds=melds)
    if drawn:
        game.play(game.legal_moves()[0])
    before = snapshot(game)
    try:
        move = game.play(" ".join([verb, *words]))
    except IllegalMoveError as error:
        assert str(error)
        assert snapshot(game) == before
    else:
        assert parse_move(str(move)) == move


def test_undo_goes_back_through_the_turn_but_not_past_a_hidden_card():
    game = play(from_position("classic", ["7H 8H 9H TH KS", "2C"], stock="3D 4D"), "draw stock")
    drawn = snapshot(game)
    play(game, "meld 7H 8H 9H", "layoff TH")
    game.undo()
    game.undo()
    assert snapshot(game) == drawn
    with pytest.raises(IllegalMoveError, match="take back"):
        game.undo()
    assert not play(game, "meld 7H 8H 9H", "discard KS").can_undo


def test_a_draw_from_the_pile_is_undone_unless_it_uncovered_a_card_that_nobody_had_seen():
    game = play(from_position("500", ["8H 9H", "2C"], discard="JC 7H 4S"), "draw discard 7H")
    game.undo()
    assert (held(game, 0), game.view(0).duty) == (cards("8H 9H"), None)
    assert not play(from_position("classic", ["KS", "2C"], discard="JC 4S"), "draw discard").can_undo


def test_a_rewound_game_is_a_game_of_its_own():
    game = new_game("indian", seed=1, format="deals")
    moments = {
        (1, 0): snapshot(game),
        (1, 1): snapshot(play(game, "drop")),
        (2, 0): snapshot(play(game, "deal")),
    }
    moments[2, 2] = moments[2, 99] = snapshot(draw_and_throw(game))
    for (hand, moves), then in moments.items():
        earlier = game.rewound(hand, moves)
        assert snapshot(earlier) == then
        earlier.play(earlier.legal_moves()[0])
    assert snapshot(game) == moments[2, 2]
    for moment in ((0,), (3,), (1, -1)):
        with pytest.raises(IndexError, match="Hands run from 1 to 2") as caught:
            game.rewound(*moment)
        assert isinstance(caught.value, RummyError)
    with pytest.raises(RummyError, match="no seat “2”"):
        game.view(2)


@pytest.mark.parametrize(
    ("variant", "position", "cause"),
    [
        ("classic", {"hands": ["7H", "7H"]}, "7♥"),
        ("classic", {"hands": ["7H", "JK"]}, "Joker"),
        ("classic", {"hands": ["7H"]}, "2–6"),
        ("classic", {"hands": ["7H", "8H"], "stock": "2C", "discard": "2C"}, "2♣"),
        ("classic", {"hands": ["7H", "8H"], "melds": [(2, "AS 2S 3S")]}, "no seat"),
        ("classic", {"hands": ["7H", "8H"], "turn": -1}, "no seat"),
        ("gin", {"hands": ["7H", "8H"], "melds": [(0, "AS 2S 3S")]}, "stay in the hand"),
        ("indian", {"hands": ["7H 7H", "7H"]}, "7♥"),
        ("indian", {"hands": ["7H", "8H"], "wild": "X"}, "not a rank"),
    ],
)
def test_an_impossible_position_is_refused(variant, position, cause):
    with pytest.raises(ValueError, match=cause):
        from_position(variant, **position)


def test_without_a_stock_all_unnamed_cards_are_the_stock_and_with_one_they_are_out_of_play():
    assert from_position("classic", ["7H", "8H"], discard="9H").view(0).stock_size == 49
    assert from_position("classic", ["7H", "8H"], stock="2C 3C").view(0).stock_size == 2
