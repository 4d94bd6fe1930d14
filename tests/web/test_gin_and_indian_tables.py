"""What the tables of Gin and Indian rummy say of the rules in force."""

import pytest

from tests.web.test_table_actions import picked, table
from web.games.gin.controls import GinControls
from web.games.indian.controls import IndianControls
from web.table.model import state as actions


@pytest.mark.parametrize(
    ("upcard", "options", "goal"),
    [
        ("AS", {"knock": "upcard"}, "To 100 · Gin only"),
        ("AS", {"knock": "upcard", "upcard_ace": "one"}, "To 100 · Knock at 1"),
        ("4S", {"spades_double": "yes"}, "To 100 · Knock at 10 · Doubled for spades"),
        ("4H", {"spades_double": "yes"}, "To 100 · Knock at 10"),
    ],
)
def test_gins_goal_names_what_the_upcard_has_set(upcard, options, goal):
    _game, state = table("gin", "2H 9D", stock="5D 6D 7D", discard=upcard, **options)
    assert GinControls().goal(state) == goal


@pytest.mark.parametrize(
    ("options", "goal"),
    [
        ({"max_hands": 5}, "Fewest points in 1 hand"),
        ({"format": "deals", "max_hands": 5}, "Fewest points in 5 hands"),
        ({"format": "pool"}, "Pool: out at 101 · Lowest wins"),
        ({"format": "pool", "max_hands": 5}, "Pool: out at 101 · At most 5 hands · Lowest wins"),
    ],
)
def test_indians_goal_says_how_long_the_match_is_and_that_the_lowest_wins(options, goal):
    _game, state = table("indian", "2H 9D", stock="5D", wild="7", **options)
    assert IndianControls().goal(state) == goal


def test_with_ten_cards_the_count_and_the_warning_of_a_wrong_show_say_60():
    hand = "AS AD KS KH JD JC 9S 9H 5C 3H"
    _game, state = table("indian", hand, "draw stock", stock="4D 4C", wild="8", hand_size=10)
    assert IndianControls().gauge(state) == ("Points", "60")
    assert "60 points" in IndianControls().declare(picked(state, "4D")).text


TWO_SETS = "KS KH KD 9S 9H 9D 2C 4D 6H 3S JC"


@pytest.mark.parametrize(
    ("rest", "warning", "note"),
    [
        ("QH 2D", "None of your groups is a pure run", "No pure run, so no meld counts."),
        ("QC TC", "You have a pure run, but no second run", "Only the pure run counts"),
    ],
)
def test_the_warning_and_the_result_name_the_run_that_a_hand_lacks(rest, warning, note):
    others = ["AH 2H 3H 4S 5S 6S 7C 8C 9C AD 2D 3D 4H"]
    game, state = table(
        "indian", f"{TWO_SETS} {rest}", "draw stock", others=others, stock="8D 5H 4C", wild="8", order="melds"
    )
    state = actions.group_selected(picked(state, "TC JC QC")) if "TC" in rest else state
    assert IndianControls().declare(picked(state, "2C")).text.startswith(warning)
    for move in ("discard 8D", "draw stock", "declare 5H"):
        game.play(move)
    notes = [IndianControls().result_note(actions.follow(state, game.view(0)), seat) for seat in (0, 1)]
    assert notes[0].startswith(note) and notes[1] == ""


def test_a_hand_that_was_dropped_gets_no_word_on_its_runs():
    _game, state = table("indian", f"{TWO_SETS} QH 2D", "drop", stock="8D", wild="8")
    assert IndianControls().result_note(state, 0) == ""


def test_a_single_hand_names_no_target():
    _game, state = table("gin", "2H 9D", stock="5D 6D 7D", discard="4H", max_hands=1)
    assert GinControls().heading(state) == "One hand · Knock at 10"
