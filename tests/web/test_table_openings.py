"""Building an opening or a contract in the hand, and laying it with one press."""

import random

import pytest

import rummy
from rummy.cards import format_cards
from rummy.errors import IllegalMoveError
from rummy.hand.moves import Move
from tests.web.tables import names, picked, shown, table
from web.games.contract.controls import ContractControls
from web.games.five_hundred.controls import FiveHundredControls
from web.games.romme.controls import RommeControls
from web.table.model import state as actions
from web.table.model.controls import MoveQuestion
from web.table.model.default_controls import DefaultControls
from web.table.model.opening import listed_openings
from web.table.model.state import TableState

ROMME, CONTRACT = RommeControls(), ContractControls()


def drawn(variant, hand, **position):
    return table(variant, hand, "draw discard", discard="AS", **position)


def grouped(controls, state, *groups):
    for group in groups:
        state = controls.group(picked(state, group))
    return state


def laid(game):
    return " / ".join(format_cards(meld.cards) for meld in game.view(0).melds)


def test_the_count_grows_with_the_groups_and_one_press_lays_them_all():
    game, state = drawn("romme", "7H 8H 9H 2C 3C 4C 5C KS KD KC 9D")
    assert ROMME.gauge(state) == ("Opening", "0 of 40")
    assert ROMME.gauge(picked(state, "7H 8H 9H")) == ("Opening", "24 of 40")
    state = grouped(ROMME, state, "9H 7H 8H", "2C 3C 4C 5C")
    assert ROMME.gauge(state) == ("Opening", "38 of 40")
    assert [label.text for label in ROMME.group_labels(state)] == ["24", "14", ""]
    assert ROMME.buttons(state)[0].label == "Show how"

    state = grouped(ROMME, state, "KS KD KC")
    assert ROMME.buttons(state)[0].label == "Lay down"
    game.play(ROMME.tap_felt(state))
    assert laid(game) == "7H 8H 9H / 2C 3C 4C 5C / KS KD KC"
    state = actions.follow(state, game.view(0))
    assert names(ROMME.buttons(state)) == ["meld", "discard"]
    assert ROMME.gauge(state) == ("Left in hand", "20")
    assert [ROMME.seat_marks(state, seat) for seat in (0, 1)] == [["✓ Opened"], []]


def test_a_meld_that_is_too_small_is_set_apart_and_the_engine_says_why_groups_are_not_enough():
    game, state = drawn("romme", "7H 8H 9H 2C 9D")
    state = ROMME.tap_felt(picked(state, "7H 8H 9H"))
    assert shown(state) == "7H 8H 9H / AS 2C 9D"
    with pytest.raises(IllegalMoveError, match="at least 40"):
        game.play(ROMME.tap_felt(state))


def test_selected_cards_that_are_enough_are_laid_alone_however_they_lie():
    game, state = drawn("romme", "7H 8H 9H 2C 3C 4C KS KD KC 9D")
    game.play(ROMME.tap_felt(picked(grouped(ROMME, state, "2C 3C 4C"), "KS 7H KD 8H KC 9H")))
    assert sorted(laid(game).split(" / ")) == ["7H 8H 9H", "KS KD KC"]


def test_groups_last_through_a_draw_a_sort_and_a_save_while_the_loose_cards_stay_sorted():
    game, state = table("romme", "7H 8H 9H KS 2D", stock="3S 4D")
    state = grouped(ROMME, state, "7H 8H 9H")
    game.play("draw stock")
    state = actions.follow(state, game.view(0))
    assert shown(state) == "7H 8H 9H / 3S KS 2D"
    state = ROMME.sort(state, "rank")
    kept = actions.sit_down(game.rules, game.view(0), "suit", actions.written_order(state))
    assert shown(state) == shown(kept) == "7H 8H 9H / 2D 3S KS"

    state = picked(state, "7H 8H 9H")
    ungroup = ROMME.buttons(state)[1]
    assert (ungroup.label, shown(ungroup.action(state))) == ("Ungroup", "2D 3S 7H 8H 9H KS")


def test_a_drawn_card_does_not_spoil_the_last_group():
    game, state = table("romme", "7H 8H 9H KS KD KC", stock="3S 4D")
    state = grouped(ROMME, state, "7H 8H 9H", "KS KD KC")
    game.play("draw stock")
    assert shown(actions.follow(state, game.view(0))) == "7H 8H 9H / KS KD KC / 3S"


def test_each_joker_is_asked_about_in_turn_and_only_if_both_meanings_would_open():
    game, state = drawn("romme", "7H 8H JK 5C 6C JK 2D", opening=36)
    question = ROMME.tap_felt(grouped(ROMME, state, "7H 8H JK", "5C 6C JK"))
    assert [words for words, _next in question.answers] == [
        "Run: 7♥, 8♥, joker as 9♥",
        "Run: joker as 6♥, 7♥, 8♥",
    ]
    game.play(question.answers[1][1].answers[1][1])
    assert laid(game) == "JK 7H 8H / JK 5C 6C"

    _game, state = drawn("romme", "7H 8H JK 5C 6C JK 2D")
    assert str(ROMME.tap_felt(grouped(ROMME, state, "7H 8H JK", "5C 6C JK"))) == (
        "meld 7H 8H JK=9H / 5C 6C JK=7C"
    )


def test_a_wild_two_in_its_own_place_is_not_asked_about():
    _game, state = drawn("classic", "2H 3H 4H KS KD KC", opening=30, wild_twos="yes")
    assert shown(state).endswith("2H")
    state = grouped(DefaultControls(), state, "2H 3H 4H", "KS KD KC")
    assert str(DefaultControls().tap_felt(state)) == "meld 2H 3H 4H / KS KD KC"


def test_a_contract_is_counted_by_kind_and_a_long_group_keeps_its_spare_card():
    game, state = drawn("contract", "7H 7H 7S 7C 2D 3D 4D 5D KS KD KC 9C", contracts="ssr")
    assert CONTRACT.gauge(state) == ("3 buys", "0 of 2 sets\n0 of 1 run")
    state = grouped(CONTRACT, state, "7H 7H 7S 7C", "2D 3D 4D 5D")
    assert CONTRACT.gauge(state) == ("3 buys", "1 of 2 sets\n1 of 1 run")
    state = grouped(CONTRACT, state, "KS KD KC")
    game.play(CONTRACT.tap_felt(state))
    state = actions.follow(state, game.view(0))
    assert sorted(card.rank for card in state.view.hand) == [1, 7, 9]
    assert CONTRACT.gauge(state) == ("Down", "2 sets\n1 run")
    assert CONTRACT.prompt(state) == "You are down. Discard, and lay off from your next turn."
    assert [CONTRACT.seat_note(state, seat) for seat in (0, 1)] == ["", "3 buys"]
    assert CONTRACT.heading(state).split() == "Fewest points in 1 hand · 2 sets + 1 run".split()  # noqa: SIM905


def test_a_meld_that_the_contract_does_not_ask_for_says_so():
    _game, state = drawn("contract", "2D 3D 4D 5D KS KD KC 9C")
    state = grouped(CONTRACT, state, "2D 3D 4D 5D", "KS KD KC")
    assert CONTRACT.group_labels(state) == [("Not needed", False), ("Set", True), ("", False)]
    assert CONTRACT.gauge(state)[1] == "1 of 2 sets"


@pytest.mark.parametrize(
    ("controls", "variant", "options"),
    [
        (ROMME, "romme", {}),
        (ROMME, "romme", {"top_discard": "after_opening", "opening": 30}),
        (CONTRACT, "contract", {"contracts": "sr", "wild_twos": "yes"}),
        (FiveHundredControls(), "500", {"opening": 30}),
        (DefaultControls(), "classic", {"opening": 25, "jokers": 4, "melds_per_turn": "one"}),
    ],
)
def test_whenever_there_is_a_way_to_open_two_presses_at_most_lay_one(controls, variant, options):
    opened = 0
    for seed in range(12):
        game, dice = rummy.new_game(variant, seed=seed, **options), random.Random(seed)
        for _move in range(40):
            view = game.view(game.turn)
            state = actions.sit_down(game.rules, view, dice.choice(actions.ORDERS))
            if game.hand_result or listed_openings(state):
                break
            game.play(dice.choice(view.legal_moves))
        if not listed_openings(state):
            continue
        outcome = controls.tap_felt(state)
        if isinstance(outcome, TableState):
            assert sorted(each.card for each in outcome.hand) == sorted(view.hand)
            outcome = controls.tap_felt(outcome)
        while isinstance(outcome, MoveQuestion):
            outcome = dice.choice(outcome.answers)[1]
        assert isinstance(outcome, Move)
        game.play(outcome)
        opened += game.view(view.seat).has_opened(view.seat)
    assert opened >= 4
