"""Hints and the review follow the house rules of Gin and Indian rummy."""

import pytest

import rummy
from tests.bots.tables import advice
from tests.coach.test_review import played_out, slips


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("gin", {"hand_size": 7}),
        ("gin", {"knock": "upcard", "upcard_ace": "one"}),
        ("indian", {"hand_size": 10, "long_sets": "yes"}),
    ],
)
def test_the_review_faults_a_beginner_and_not_the_expert(variant, options):
    assert slips(played_out(rummy.new_game(variant, seed=3, **options), "expert")) == []
    assert slips(played_out(rummy.new_game(variant, seed=3, **options), "beginner"))


def test_the_hint_knocks_with_one_on_an_ace_when_that_wins_the_match():
    hands = ["5S 6S 7S 9C TC JC KS KC KD AC", "AH 3H 5H 7H 9H 2D 4D 6D 8D TD"]
    options = {"knock": "upcard", "upcard_ace": "one", "scores": [99, 0]}
    game = rummy.from_position("gin", hands, discard="AS", seed=1, **options)
    game.play("draw stock")
    assert str(advice(game)[0].move).startswith("knock")


def test_the_hint_names_the_ten_card_games_cost_of_a_later_drop():
    game = rummy.new_game("indian", seed=3, hand_size=10)
    for _ in range(2):
        game.play("draw stock")
        game.play(f"discard {game.view(game.turn).hand[-1]}")
    (drop,) = (choice for choice in advice(game) if str(choice.move) == "drop")
    assert "30 points" in drop.reason.render()
