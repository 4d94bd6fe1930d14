"""What taps and drags mean, as plain functions over the table's state."""

import pytest

import rummy
from rummy.cards import format_cards, parse_card
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS
from tests.web.tables import names, picked, shown, table
from web.games.conquian import draft
from web.games.conquian.controls import ConquianControls
from web.games.five_hundred.controls import FiveHundredControls, depth_words
from web.games.gin.controls import GinControls
from web.games.indian.controls import IndianControls
from web.table.model import state as actions
from web.table.model.controls import MoveQuestion
from web.table.model.laying import LayingControls
from web.table.model.state import Held


def held(name, copy=0):
    return Held(parse_card(name), copy)


@pytest.mark.parametrize(
    ("order", "expected"),
    [("suit", "KS 7H 8H 9H 2D JK"), ("rank", "2D 7H 8H 9H KS JK")],
)
def test_the_hand_sorts(order, expected):
    assert shown(table("classic", "9H JK 2D 7H KS 8H", order=order, jokers=1)[1]) == expected


def test_melds_regroup_as_cards_arrive():
    game, state = table("classic", "9H 2D 7H KS", order="melds", stock="8H 4D")
    game.play("draw stock")
    state = actions.follow(state, game.view(0))
    assert shown(state) == "7H 8H 9H / KS 2D"
    assert state.newest == (held("8H"),)


def test_an_order_made_by_hand_lasts_through_a_draw_and_a_save():
    game, state = table("classic", "9H 2D KS", stock="2S 4D")
    state = actions.place(state, [held("2D")], held("KS"), after=False)
    game.play("draw stock")
    state = actions.follow(state, game.view(0))
    assert shown(state) == "2D KS 9H 2S"
    assert shown(actions.sit_down(game.rules, game.view(0), "rank", actions.written_order(state))) == shown(
        state
    )


@pytest.mark.parametrize(
    "kept", ["2 own KS 2D 9H", "1 own nonsense", "1 upside-down", "1", "1 own 5C 5C / /"]
)
def test_a_stale_or_damaged_order_loses_no_card(kept):
    game, _state = table("classic", "9H 2D KS")
    state = actions.sit_down(game.rules, game.view(0), "suit", kept)
    assert sorted(each.card for each in state.hand) == sorted(game.view(0).hand)


def test_of_two_equal_cards_only_the_chosen_one_moves():
    game, state = table("indian", "7H 7H 2S 9D", "draw stock", stock="KC 4D", wild="5")
    state = actions.place(state, [held("7H", 1)], held("9D"), after=True)
    assert shown(state) == "2S 7H KC 9D 7H"
    game.play("discard 7H")
    assert shown(actions.follow(actions.select(state, [held("7H", 0)]), game.view(0))) == "2S KC 9D 7H"
    assert shown(actions.follow(actions.select(state, [held("7H", 1)]), game.view(0))) == "2S 7H KC 9D"


def test_a_nudge_crosses_the_gap_between_groups_in_a_step_of_its_own():
    _game, state = table("classic", "7H 8H 9H KS 2D", order="melds")
    steps = []
    for step in (-1, -1, 1, 1, 1, 1):
        state = actions.nudge(state, [held("KS")], step)
        steps.append(shown(state))
    assert steps[:2] == ["7H 8H 9H KS / 2D", "7H 8H KS 9H / 2D"]
    assert steps[3:] == ["7H 8H 9H / KS 2D", "7H 8H 9H / 2D KS", "7H 8H 9H / 2D KS"]


def test_the_pile_draws_first_and_then_takes_one_selected_card():
    controls = LayingControls()
    game, state = table("classic", "9H 2D KS", discard="QC")
    assert controls.tap_pile(picked(state, "KS")) == DRAW_DISCARD
    assert controls.targets(state) == {"stock", "discard"}
    game.play(DRAW_STOCK)
    state = actions.follow(picked(state, "KS"), game.view(0))
    assert controls.tap_pile(state).refusal == "Select one card to discard."  # so a double tap throws nothing
    assert controls.tap_pile(picked(state, "KS 2D")).refusal
    assert str(controls.tap_pile(picked(state, "KS"))) == "discard KS"


def test_only_what_would_work_lights_up():
    controls, melds = LayingControls(), [(1, "2S 3S 4S"), (1, "5H 5D 5C")]
    _game, state = table("classic", "5S 6S 7H 8H 9H", "draw stock", stock="KD 4D", melds=melds)
    assert controls.targets(picked(state, "5S")) == {"meld-1", "meld-2", "discard"}
    assert controls.targets(picked(state, "6S")) == {"discard"}
    assert controls.targets(picked(state, "6S 5S")) == {"meld-1"}
    assert controls.targets(picked(state, "9H 7H 8H")) == {"melds"}
    assert names(controls.buttons(picked(state, "9H 7H 8H"))) == ["meld!", "discard"]

    _game, state = table("classic", "5S KS", "draw stock", stock="KD 4D", melds=melds, layoff="after_meld")
    assert controls.targets(picked(state, "5S")) == {"discard"}


def test_rummy_500_points_before_it_digs_and_tells_twins_apart():
    game = rummy.from_position("500", ["8H 9H 2C", "AC", "AD", "AS", "AH"], discard="7H 4D 7H QC")
    controls, state = FiveHundredControls(), actions.sit_down(game.rules, game.view(0), "suit")
    pointing = controls.tap_pile(state, 4)
    assert pointing.depth == 4
    assert str(controls.tap_pile(pointing, 4)) == "draw discard 7H#2"
    assert [str(move) for _words, move in controls.choose_depth(state).answers] == [
        "draw discard 7H",
        "draw discard 7H#2",
    ]


def test_rummy_500_offers_the_pass_when_the_stock_is_empty():
    _game, state = table("500", "8H 9H 2C", stock="", discard="4D")
    assert FiveHundredControls().main_button(state).action(state) == PASS


def test_gin_knocks_with_the_best_card_unless_one_is_chosen():
    controls = GinControls()
    _game, state = table(
        "gin", "5S 6S 7S 9C TC JC KS KC KD 2D", "draw stock", stock="9H 3H 4H 5H", discard="4D"
    )
    assert controls.gauge(state) == ("Deadwood", "11 → 2")
    assert str(controls.knock(state)) == "knock 9H"
    assert str(controls.knock(picked(state, "2D"))) == "knock 2D"
    assert names(controls.buttons(picked(state, "KS"))) == ["knock", "discard!"]
    assert controls.tap_card(picked(state, "KS"), held("2D")).selected == (held("2D"),)


def test_conquian_takes_with_the_selected_cards_and_asks_without():
    controls = ConquianControls()
    game, state = table("conquian", "4C 4S 5D 6D KH", discard="4D")
    assert isinstance(controls.tap_pile(state), MoveQuestion)
    game.play(controls.tap_pile(picked(state, "5D 6D")))
    assert [format_cards(meld.cards) for meld in game.view(0).melds] == ["4D 5D 6D"]


def test_a_conquian_draft_never_takes_a_card_off_the_table():
    game, state = table("conquian", "4C KH", discard="4D", melds=[(0, "AS 2S 3S 4S")])
    drafted = draft.toggle(draft.begin(state.view), parse_card("4S"))
    assert draft.put(drafted, None) == drafted
    game.play(draft.as_move(draft.put(draft.toggle(drafted, parse_card("4C")), 1)))
    assert [format_cards(meld.cards) for meld in game.view(0).melds] == ["AS 2S 3S", "4S 4D 4C"]


def test_indian_declares_good_groups_at_once_and_warns_of_bad_ones():
    controls, hand = IndianControls(), "AH 2H 3H 5S 6S 7S 9C 9D 9S KH KS KD KC"
    _game, state = table("indian", hand, "draw stock", order="melds", stock="4D 4C", wild="8")
    assert sorted(label.text for label in controls.group_labels(state)) == [
        "",
        "Pure run",
        "Pure run",
        "Set",
        "Set",
    ]
    assert str(controls.declare(picked(state, "4D"))).startswith("declare 4D: ")

    warning = controls.declare(picked(actions.sort(state, "rank"), "4D"))
    assert [words for words, _move in warning.answers] == ["Regroup my cards and declare", "Declare anyway"]


def test_a_long_draw_is_named_by_its_deepest_cards_and_its_size():
    view = rummy.from_position("500", ["2S 3S", "KD"], discard="4S 9H 2C 7D JH QC").view(0)
    assert depth_words(view, 5) == "9♥ 2♣ 7♦ J♥ Q♣"
    assert depth_words(view, 6) == "4♠ 9♥ 2♣ … 6 cards"
