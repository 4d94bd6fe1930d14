"""No position makes a bot, a hint, a review or the table work for long, or for long without a pause."""

import random
from importlib import import_module

import pytest

import rummy
from rummy.bots import finish, rank, strategy_module
from rummy.coach.review import judge, replay
from rummy.games.gin.moves import Knock
from tests.bots.hoarding import (
    after_the_deepest_draw,
    before_a_deep_draw,
    lazy,
    long_pile,
    melder,
    play_hand,
    puzzle,
    wild_hand,
)
from tests.bots.tables import play_turn
from tests.bots.work import in_one_step, within_limits
from web.table.model import state as actions

HOARDS = {
    "the long pile": long_pile,
    "the long pile taken": lambda: after_the_deepest_draw(long_pile()),
    "two packs": lambda: before_a_deep_draw(5, 65),
    "two packs taken": lambda: after_the_deepest_draw(before_a_deep_draw(5, 65)),
    "a full table": lambda: before_a_deep_draw(8, 40, melder, going_out="discard"),
}


@pytest.fixture(autouse=True)
def loaded_bots():
    for variant in rummy.VARIANTS:
        import_module(strategy_module(variant))


def choice(level, game):
    view = game.view(game.turn)
    move = within_limits(rummy.make_bot(level, 1).think(view))
    assert move in view.legal_moves
    return move


def test_the_hint_on_the_long_pile_is_to_take_it_all():
    view = long_pile().view(0)
    choices = within_limits(rank(view))
    assert str(choices[0].move) == "draw discard 2C"
    assert view.discard.index(choices[0].move.card) <= 1
    assert sorted(str(choice.move) for choice in choices) == sorted(map(str, view.legal_moves))


@pytest.mark.parametrize("level", rummy.LEVELS)
@pytest.mark.parametrize("hoard", HOARDS)
def test_a_hoard_is_thought_about_within_the_limits(hoard, level):
    choice(level, HOARDS[hoard]())


@pytest.mark.parametrize("level", rummy.LEVELS)
@pytest.mark.parametrize(
    ("players", "depth", "going_out"), [(2, 26, "any"), (3, 26, "float"), (5, 45, "discard")]
)
def test_a_bot_that_is_handed_a_hoard_meets_its_duty_and_lays_most_of_it(level, players, depth, going_out):
    game = after_the_deepest_draw(before_a_deep_draw(players, depth, going_out=going_out))
    before = game.view(0)
    choice(level, game)
    play_turn(game, level)
    after = game.view(0)
    assert len(before.hand) >= 33
    assert before.duty in [card for meld in after.melds for card in meld.cards]
    # An expert may hold some melds back.
    assert len(after.hand) <= (22 if level == "expert" else 7)


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_a_gin_hand_whose_sets_and_runs_all_cross_is_gin_within_the_limits(level):
    game = rummy.from_position("gin", ["8S 8H 8D 8C 9S 9H 9D 9C TS TH", "2C 4D KS"], discard="TD", seed=1)
    finish(rank(rummy.new_game("gin", seed=1).view(0)))  # Reading the network is not this hand's work.
    choice(level, game)
    game.play("draw discard")
    assert choice(level, game) == Knock()


@pytest.mark.parametrize("level", rummy.LEVELS)
@pytest.mark.parametrize(
    ("variant", "size"),
    [("classic", 36), ("gin", 30), ("conquian", 24), ("indian", 44), ("romme", 36), ("contract", 36)],
)
def test_a_puzzle_with_far_too_many_cards_is_thought_about_within_the_limits(variant, size, level):
    game = puzzle(variant, size, random.Random(1))
    game.play(choice(level, game))
    if game.turn == 0 and game.hand_result is None:
        choice(level, game)


WILD_TABLES = {
    "classic": {"packs": 2, "jokers": 6, "joker_swap": "yes", "opening": 40},
    "500": {"players": 5, "joker_swap": "yes", "opening": 40},
    "romme": {},
    "contract": {"players": 5, "contracts": "srr"},
}


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(("opened", "on_table"), [(False, 0), (True, 0), (True, 3)])
@pytest.mark.parametrize("variant", WILD_TABLES)
def test_thirty_cards_and_all_the_jokers_are_thought_about_within_the_limits(
    variant, opened, on_table, level
):
    game = wild_hand(variant, random.Random(1), opened=opened, on_table=on_table, **WILD_TABLES[variant])
    choice(level, game)
    game.play("draw discard")
    assert len(in_one_step(lambda: game.view(0)).hand) == 30
    game.play(choice(level, game))


def test_the_table_lists_the_moves_of_a_hoard_and_sorts_it_into_melds_in_one_step():
    game = before_a_deep_draw(5, 50, seed=2)
    in_one_step(game.legal_moves)
    after_the_deepest_draw(game)
    state = in_one_step(lambda: actions.sit_down(game.rules, game.view(0), "melds"))
    *melds, loose = ([held.card for held in group] for group in state.groups)
    assert sorted(held.card for held in state.hand) == sorted(state.view.hand)
    assert all(map(game.rules.meld_rules().readings, melds))
    assert len(loose) <= 10 < 50 <= len(state.hand)


def test_the_moves_of_a_seat_that_owes_a_joker_are_listed_in_one_step():
    game = wild_hand("romme", random.Random(1), opened=True, on_table=3)
    game.play("draw discard")
    game.play(next(move for move in game.legal_moves() if move.verb == "swap"))
    assert len(in_one_step(game.legal_moves)) > 100


def test_the_review_blames_leaving_the_long_pile():
    game = long_pile()
    index = len(game.hands[0].moves)
    list(play_hand(game, [lazy], random.Random(1)))
    slip = within_limits(judge(finish(replay(game, 1)), index))
    assert (str(slip.played), str(slip.better.move)) == ("draw stock", "draw discard 2C")
    assert slip.cost > 100


def test_the_review_pauses_on_its_way_to_the_last_hand_of_a_long_match():
    game = rummy.new_game("500", 5, seed=1, max_hands=16)
    while not game.is_over:
        game.play(game.legal_moves()[0 if game.view(game.turn).phase != "play" else -1])
    moments = within_limits(replay(game, 16), most=float("inf"))
    assert moments[0].cards == game.rewound(16).layout()
    assert moments[-1].view == game.view(game.turn)
