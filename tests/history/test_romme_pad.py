"""Rommé's score pad asks only what its house rules need, and sums as the table does."""

import pytest

from rummy.games.romme.pad import NEVER_OPENED, NO_WINNER, OPENED, OUT, RUMMY
from tests.history.lives import NOON
from tests.history.test_pad import pad_for

WON = {"ending": OUT, "winner": 1, "held0": 9, "held2": 70}
UNOPENED = {"ending": OUT, "winner": 1, "opening0": OPENED, "held0": 9, "opening2": NEVER_OPENED}


def scores(pad):
    return pad.sheet().standing.scores


@pytest.mark.parametrize(
    ("hand", "options", "points"),
    [
        (WON, {}, (9, 0, 70)),
        (WON | {"ending": RUMMY}, {}, (18, 0, 140)),
        ({"ending": NO_WINNER, "held0": 9, "held1": 4, "held2": 70}, {}, (9, 4, 70)),
        (UNOPENED, {"unopened": 100}, (9, 0, 100)),
        (UNOPENED | {"ending": RUMMY}, {"unopened": 100}, (18, 0, 200)),
    ],
)
def test_each_ending(hand, options, points):
    pad = pad_for("romme", 3, **options)
    assert {question.name for question in pad.sheet().scorer.questions(hand)} == set(hand)
    assert scores(pad.with_hand(hand, NOON)) == points


def test_a_written_hand_stands_under_other_house_rules():
    pad = pad_for("romme", 3, [WON | {"ending": RUMMY}])
    assert scores(pad.with_options({"rummy_bonus": "none"}, NOON)) == (9, 0, 70)
    assert scores(pad.with_options({"unopened": 100}, NOON)) == (18, 0, 140)


def test_the_lowest_total_wins_after_six_hands():
    assert pad_for("romme", 3, [WON] * 5).sheet().result is None
    assert pad_for("romme", 3, [WON] * 6).sheet().result.winners == (1,)
