"""Every sentence of a hint is true of the position, and sets the move apart from its rival."""

import re
from pathlib import Path

import pytest

import rummy
from rummy.bots import finish, rank
from rummy.bots.levels import default
from rummy.messages import Message
from tests.hints.checker import UntrueError, check_choice, check_hand, seats_for
from tests.hints.claims import CLAIMS
from tests.hints.sight import Sight

GIN_30 = (
    "rummy 1; game gin; seed 30; draw discard; discard 5D; draw stock; discard 9D; draw stock; discard 5C;"
    "draw stock; discard QD; draw discard; discard 4C; draw discard; discard JD"
)
SEEDS = {"500": (0, 15, 98), "conquian": (0, 1, 23), "indian": (0, 14), "romme": (14, 19, 59)}
"""Hands with the rarer turns: a set with one place left, a wild gap, twins for one layoff."""


def hint(game):
    return finish(rank(game.view(game.turn)))[0]


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_every_claim_of_the_top_three_moves_holds(variant):
    for seed in SEEDS.get(variant, (0, 1)):
        tally, faults = check_hand(variant, seats_for(variant, seed), seed)
        assert (faults, tally["fact"] > 0) == ([], True)


def test_the_default_bots_claims_hold_too():
    tally, faults = check_hand("gin", 2, 1, ranking=default.rank)
    assert (faults, tally["fact"] > 0) == ([], True)


@pytest.mark.parametrize(
    ("reason", "complaint"),
    [
        (Message.of("The {card} makes no meld with your cards.", card="J♦"), "Not confirmed"),
        (Message.of("The stock may bring {outs} for a meld.", outs="K♠"), "Nothing sets"),
        (Message("Trust me."), "Unknown"),
    ],
)
def test_the_checker_refuses_what_is_false_or_idle_or_new_to_it(reason, complaint):
    sight = Sight(rummy.loads(GIN_30))
    best, *others = finish(rank(sight.view))
    with pytest.raises(UntrueError, match=complaint):
        check_choice(sight, [best._replace(reason=reason), *others], 0)


def test_the_checker_knows_each_sentence_that_a_reason_can_have():
    files = [
        *Path(rummy.__file__).parent.glob("**/reasons/*.py"),
        *Path(rummy.__file__).parent.glob("**/reasons.py"),
    ]
    said = {text for file in files for text in re.findall(r'N_\(\s*"(.*?)"\s*\)', file.read_text("utf-8"))}
    assert len(said) > 50 and said - CLAIMS.keys() == set()


def test_a_meld_that_would_break_another_is_told_as_that():
    assert (
        "The J♦ would meld with 10♦ Q♦, but that breaks up 10♠ 10♥ 10♦."
        in hint(rummy.loads(GIN_30)).reason.render()
    )


def test_a_deep_draw_names_its_meld_and_is_not_taken_for_a_way_out():
    game = rummy.loads("rummy 1; game 500; seed 5; draw discard; discard 9H; draw stock; discard AD")
    best, second, *_ = finish(rank(game.view(0)))
    assert (str(best.move), best.reason.render()) == ("draw discard 9H", "The 9♥ makes a meld with 9♣ Joker.")
    assert best.value - second.value < 1


def test_a_joker_on_the_pile_is_taken():
    best = hint(rummy.new_game("500", seed=21))
    assert (str(best.move), best.reason.render()) == (
        "draw discard",
        "The Joker is wild, and can stand for any card.",
    )


def test_a_short_meld_from_which_the_hand_still_goes_out_is_no_mistake():
    game = rummy.from_position("romme", ["5S 6S 8S 9S JK", "AC 3C"], stock="9D 2C", opening=0)
    game.play("draw stock")
    values = {str(each.move): each.value for each in finish(rank(game.view(0)))}
    assert values["meld 5S 6S JK=7S 8S 9S"] - values["meld 6S JK=7S 8S 9S"] < 0.1
