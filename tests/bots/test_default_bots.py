"""The bots of a game that has none, tried on the seven games with their own switched off."""

import random
from dataclasses import dataclass, replace

import pytest

import rummy
from rummy import bots
from rummy.bots import finish, rank, strategy_module
from rummy.cards import Card, parse_card
from tests.bots.hoarding import after_the_deepest_draw, before_a_deep_draw, puzzle
from tests.bots.tables import advice, mixed_bots, name_of, play_turn, settings, turns
from tests.bots.work import within_limits


@pytest.fixture(autouse=True)
def no_game_has_bots(monkeypatch):
    monkeypatch.setattr(bots, "has_part", lambda variant, part: False)


def test_the_page_is_told_to_fetch_the_default_bots():
    assert strategy_module("gin") == "rummy.bots.levels.default"


@pytest.mark.parametrize("setting", list(settings())[::3], ids=name_of)
def test_they_finish_a_hand_and_rank_every_move(setting):
    variant, players, options = setting
    game = rummy.new_game(variant, players, name_of(setting), **options)
    for view, move in turns(game, mixed_bots(players, first=2 * (len(options) % 2))):
        assert move in view.legal_moves
        if view.seat == 0:
            ranked = [str(choice.move) for choice in finish(rank(view))]
            assert sorted(ranked) == sorted(map(str, view.legal_moves))
    assert "stalemate" not in game.hand_result.ending


def test_the_expert_takes_what_melds_lays_it_and_keeps_its_pair():
    game = rummy.from_position("classic", ["7H 8H 5S 5C 4D", "2C JD KS"], stock="3S QC", discard="9H")
    assert advice(game)[0].reason.render() == "The 9♥ makes a meld with 7♥ 8♥."
    assert play_turn(game) == ["draw discard", "meld 7H 8H 9H", "discard 4D"]


def test_the_expert_leaves_a_discard_that_does_not_help():
    game = rummy.from_position("classic", ["7H 8H 5S 5C 4D", "2C JD KS"], stock="3S QC", discard="KH")
    assert advice(game)[0].reason.render().startswith("The K♥ makes no meld with your cards.")


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_every_level_ends_a_hand_by_the_games_own_move(level):
    hands = ["3S 4S 5S 7H 8H 9H JS JH JD 4D", "2D 6D 8D TD QD 3C 5C 7C 9C KH"]
    game = rummy.from_position("gin", hands, stock="KC AS 2S 6S", discard="QC")
    game.play("draw stock")
    assert advice(game)[0].reason.render().startswith("Without K♣, your deadwood counts 4.")
    assert play_turn(game, level) == ["knock KC"]


@dataclass(frozen=True)
class Ask(rummy.Move):
    verb = "ask"
    card: Card


def test_a_move_that_plays_no_card_is_never_advised_and_never_blamed():
    view = rummy.from_position("classic", ["7H 8H 5S", "2C JD KS"], stock="3S QC", discard="KH").view(0)
    ask = Ask(parse_card("9H"))
    best, *others = finish(rank(replace(view, legal_moves=(ask, *view.legal_moves))))
    assert (str(best.move), others[0].move) == ("draw stock", ask)
    assert others[0].value == pytest.approx(best.value, abs=0.1)
    assert finish(rank(replace(view, legal_moves=(ask,))))[0].move == ask


@pytest.mark.parametrize(
    "position",
    [
        lambda: before_a_deep_draw(5, 65),
        lambda: after_the_deepest_draw(before_a_deep_draw(5, 65)),
        lambda: puzzle("conquian", 24, random.Random(1)),
    ],
)
def test_a_hoard_is_thought_about_within_the_limits(position):
    game = position()
    view = game.view(game.turn)
    assert within_limits(rank(view))[0].move in view.legal_moves
