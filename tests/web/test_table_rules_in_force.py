"""Swaps and offers at the table, and the words that show which rules are in force."""

import pytest

import rummy
from rummy.cards import JOKER, parse_card
from rummy.hand.moves import PASS
from tests.web.tables import names, picked, table
from web.games.contract.controls import ContractControls
from web.games.five_hundred.controls import FiveHundredControls
from web.games.romme.controls import RommeControls
from web.session.local import LocalSession
from web.session.offers import seat_to_move
from web.session.session import Guide, Player
from web.table.model import state as actions
from web.table.model import wording
from web.table.model.default_controls import DefaultControls
from web.table.model.prompts import hand_winners, status_of, verdict_of

USUAL = DefaultControls()
PLAYERS = [Player("", "fox"), Player("Bo", "owl", "casual"), Player("Cy", "cat", "casual")]


def swapping(hand):
    melds = [(1, "7H JK 9H"), (1, "KS KD JK")]
    return table("classic", hand, "draw stock", stock="2D 3D", melds=melds, jokers=2, joker_swap="yes")


def test_a_tap_on_the_joker_swaps_and_the_joker_is_then_owed():
    game, state = swapping("8H 4C 9S")
    assert USUAL.targets(state) == {"meld-1"}
    assert names(USUAL.buttons(picked(state, "8H"))) == ["swap!", "meld", "discard!"]
    assert USUAL.tap_wild(state, 1) == USUAL.tap_meld(picked(state, "8H"), 1)
    game.play(USUAL.tap_wild(picked(state, "8H"), 1))
    state = actions.follow(state, game.view(0))
    assert [held.card for held in state.newest] == [JOKER]
    assert USUAL.prompt(state).startswith("You owe the joker.")
    watching = actions.sit_down(game.rules, game.view(1), "suit")
    assert USUAL.seat_marks(watching, 0) == ["Owes a wild card"]


def test_a_card_that_can_be_swapped_or_added_is_asked_about_unless_it_is_put_on_the_joker():
    _game, state = swapping("KH TH 4C")
    king = picked(state, "KH")
    assert str(USUAL.tap_wild(king, 2)) == "swap KH on 2"
    assert [str(move) for _words, move in USUAL.tap_meld(king, 2).answers] == [
        "layoff KH on 2",
        "swap KH on 2",
    ]
    assert str(USUAL.tap_wild(picked(state, "TH"), 1)) == "layoff TH on 1"


def test_a_wild_two_is_marked_and_says_what_it_stands_for():
    game, state = table("classic", "2C 5D", melds=[(1, "7H 2S 9H"), (1, "2D 3D 4D")], wild_twos="yes")
    assert [USUAL.is_wild(state.view, parse_card(name)) for name in ("2C", "5D", "JK")] == [
        True,
        False,
        False,
    ]
    assert [wording.meld_line(meld) for meld in game.view(0).melds] == [
        "Run: 7♥, 2♠ as 8♥, 9♥",
        "Run: 2♦, 3♦, 4♦",
    ]


def test_an_offer_shows_to_the_seat_that_is_asked_and_to_the_others_as_the_turn_that_waits():
    game = rummy.from_position("contract", ["2C 5D", "3C 9D", "4C 8D", "5C TD"], discard="KS", turn=1, seed=1)
    game.play("draw stock")
    assert game.turn == 2
    controls, players = ContractControls(), [*PLAYERS, Player("Di", "lion", "casual")]
    session = LocalSession(game, players)
    states = [actions.sit_down(game.rules, game.view(seat), "suit") for seat in range(3)]
    assert {seat_to_move(state.view) for state in states} == {1}
    assert [status_of(state, session, controls, Guide()).headline for state in states] == [
        "It is Bo's turn.",
        "Your turn, Bo.",
        "Buy the K♠? A card from the stock comes with it.",
    ]
    asked = states[2]
    assert names(controls.buttons(asked)) == ["buy!", "pass"]
    assert controls.buttons(asked)[-1].action(asked) == PASS
    game.play(controls.tap_pile(asked))
    assert len(actions.follow(asked, game.view(2)).newest) == 2


def test_rummy_is_called_by_the_button_the_pile_or_the_meld():
    game = rummy.from_position(
        "500", ["2C 5D", "TH 9D"], melds=[(1, "7H 8H 9H")], stock="3S 4S", turn=1, call_rummy="yes"
    )
    for move in ("draw stock", "discard TH"):
        game.play(move)
    controls, state = FiveHundredControls(), actions.sit_down(game.rules, game.view(0), "suit")
    assert names(controls.buttons(state)) == ["rummy!", "pass"]
    assert controls.targets(state) == {"meld-1"}
    assert (str(controls.tap_pile(state)), str(controls.tap_meld(state, 1))) == ("rummy", "rummy on 1")


@pytest.mark.parametrize(
    ("controls", "variant", "options", "heading"),
    [
        (USUAL, "classic", {}, "Hand 1 · To 100"),
        (USUAL, "classic", {"scoring": "penalty"}, "Hand 1 · To 100 · Lowest wins"),
        (USUAL, "classic", {"max_hands": 3}, "Hand 1 · To 100 · At most 3 hands"),
        (RommeControls(), "romme", {}, "Hand 1 of 6 · Lowest wins"),
        (RommeControls(), "romme", {"target": 300}, "Hand 1 · To 300 · At most 6 hands · Lowest wins"),
    ],
)
def test_the_heading_says_what_ends_the_match_and_who_wins(controls, variant, options, heading):
    assert controls.heading(table(variant, "2C 5D", **options)[1]) == heading


def test_floating_is_named_until_the_player_is_out():
    moves = ["draw discard", "meld 7H 8H 9H", "draw stock", "discard AC"]
    game, state = table("classic", "7H 8H", *moves, discard="9H", stock="2D 3D 4D", going_out="float")
    assert [USUAL.seat_marks(state, seat) for seat in (0, 1)] == [["Floating"], []]
    assert USUAL.prompt(state) == "You are floating, so you must draw from the stock."
    game.play("draw stock")
    assert USUAL.prompt(actions.follow(state, game.view(0))).startswith("You are floating. Discard")


def test_partners_are_marked_and_win_together():
    moves = ["draw discard", "meld JH QH KH"]
    others = ["2C", "3C", "4C"]
    _game, state = table("500", "JH QH", *moves, others=others, discard="KH", partners="yes", target=10)
    controls, players = FiveHundredControls(), [*PLAYERS, Player("Di", "lion")]
    assert [controls.seat_marks(state, seat) for seat in range(4)] == [[], [], ["Partner"], []]
    assert hand_winners(state, controls) == {0, 2}
    assert verdict_of(state, players, controls) == "You and Cy win the match!"
    assert verdict_of(state, players[::-1], controls) == "Bo and Di win the match!"
