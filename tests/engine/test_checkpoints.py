"""A match goes on from a checkpoint exactly as it would have with all its earlier hands."""

from dataclasses import replace

import pytest

import rummy
from rummy import Game, RummyError, SetupError
from rummy.games.indian.moves import DROP
from rummy.hand.results import HandResult, Standing
from rummy.match.checkpoint import Checkpoint

MATCHES = [
    *[(variant, {"max_hands": 3}) for variant in rummy.VARIANTS],
    ("gin", {"target": 60}),
    ("conquian", {"scoring": "stake", "max_hands": 8}),
    ("indian", {"format": "pool"}),
    ("indian", {"format": "deals"}),
]


@pytest.mark.parametrize(("variant", "options"), MATCHES)
def test_each_hand_plays_and_ends_the_same_from_its_checkpoint(variant, options):
    whole = rummy.new_game(variant, min(3, rummy.rules_type(variant).player_counts[-1]), 3, **options)
    bot = rummy.make_bot("beginner", seed=1)
    while True:
        part = Game(whole.rules, 3, standing=Checkpoint.of(whole.standing).standing(whole.rules))
        while whole.hand_result is None:
            view = whole.view(whole.turn)
            keen = tuple(move for move in view.legal_moves if move != DROP)
            part.play(whole.play(bot.choose(replace(view, legal_moves=keen))))
        assert replace(part.view(0), sheet=()) == replace(whole.view(0), sheet=())
        assert Checkpoint.of(part.standing) == Checkpoint.of(whole.standing)
        assert part.rewound(part.hand_number).view(1).hand == whole.rewound(whole.hand_number).view(1).hand
        if whole.is_over:
            break
        whole.deal()


def test_a_game_from_a_checkpoint_has_its_hand_number_and_no_record():
    rules = rummy.make_rules("classic", 2, {})
    game = Game(rules, standing=Checkpoint((10, 0), 0, (1, 0), 1, 0).standing(rules))
    assert (game.view(0).hand_number, game.scores) == (3, (10, 0))
    with pytest.raises(RummyError, match="no record"):
        rummy.dumps(game)


def test_a_checkpoint_keeps_the_wins_and_the_latest_ties():
    results = tuple(HandResult(winner, (0, 0), "") for winner in (None, 1, 0, 1, None, None))
    assert Checkpoint.of(Standing((5, 9), results, 1)) == Checkpoint((5, 9), 1, (1, 2), 3, 2)


def test_hands_that_were_void_do_not_count_towards_a_match_of_deals():
    rules = rummy.make_rules("indian", 2, {"format": "deals", "max_hands": 2})
    assert rules.hands_counted(Checkpoint((0, 20), 0, (1, 0), 4, 1).standing(rules)) == 1


@pytest.mark.parametrize(
    "changes",
    [
        {"scores": (10,)},
        {"scores": (100, 0)},
        {"leader": 2},
        {"leader": -1},
        {"wins": (3, -1)},
        {"wins": (10**12, 0)},
        {"latest_ties": 2},
        {"wins": (0, 0)},
        {"wins": (0, 0), "ties": 0},
    ],
)
def test_a_checkpoint_that_no_running_match_could_have_is_refused(changes):
    rules, fine = rummy.make_rules("classic", 2, {}), Checkpoint((10, 0), 0, (1, 0), 1, 0)
    assert fine.standing(rules).scores == (10, 0)
    with pytest.raises(SetupError, match="No match"):
        fine._replace(**changes).standing(rules)
