"""Tests that need the new game to be registered. test_new_game.py runs them in the copy where it is."""

import pytest
from rummy.games.burn.rules import Burn, BurnAct, BurnDetails

import rummy
from rummy.bots import finish, rank
from rummy.bots.memory import Memory
from tests.history.lives import NOON
from tests.online.party import Party
from web.history.pads import pad as pads


def test_two_people_and_a_bot_play_it_online_and_each_verifies_the_hand():
    party = Party("burn", people=2, players=3)
    party.deal()
    host, guest = party.guests
    host.play(rummy.parse_move("draw stock"))
    party.wait()
    card = host.state.view.hand[0]
    host.play(Burn(card))
    party.wait()
    assert guest.state.view == party.game.view(1)
    assert guest.state.view.details == BurnDetails(have_burnt=(0,))
    assert guest.state.view.history[-1] == (BurnAct.BURN, 0, (card,), None)
    party.reload_host()
    party.finish_hand()
    assert [party.verdict(seat).outcome for seat in (0, 1)] == ["verified", "verified"]


def test_its_score_pad_takes_each_players_points_and_ends_the_match():
    pad = pads.Pad("a", NOON, "burn", ("Ann", "Ben"), {"target": 50})
    pad = pad.with_hand({"winner": 0, "points0": 30, "points1": -5}, NOON)
    assert pad.sheet().result is None
    pad = pad.with_hand({"winner": 0, "points0": 20, "points1": 0}, NOON)
    assert (pad.sheet().result.winners, pad.sheet().result.scores) == ((0,), (50, -5))


def test_the_coach_advises_its_move_and_a_bot_remembers_the_card():
    game = rummy.from_position("burn", ["2S 3S 7H KD", "9C 5D"], stock="8H 4C 4D", discard="JC")
    game.play("draw stock")
    best = finish(rank(game.view(0)))[0].move
    assert best.instruction(game.view(0)).render() == "Burn the K♦."
    game.play(best)
    assert Memory(game.view(1)).pile == list(rummy.parse_cards("JC KD"))


def test_another_game_refuses_its_move():
    with pytest.raises(rummy.IllegalMoveError, match="no such move"):
        rummy.new_game("classic", seed=1).play("burn KS")
