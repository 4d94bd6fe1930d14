"""Grades, accuracy, the kinds of mistake, and luck."""

import pytest

import rummy
from rummy.bots import finish
from rummy.coach.judging import Grade, MistakeKind, accuracy, grade_of, judge_move, percent
from rummy.coach.luck import luck
from rummy.coach.review import judge_seat, replay

GIN = "2S 3S 4S 7H 8H 9H QS QD QC KD"
OTHER = "AC 2C 3C 4D 5D 6D TS TH TC 8D"


def judged(variant, hand, *moves, other=OTHER, **position):
    game = rummy.from_position(variant, [hand, other], **position)
    for move in moves[:-1]:
        game.play(move)
    return finish(judge_move(game.view(0), rummy.parse_move(moves[-1])))


def test_a_grade_follows_the_cost_in_the_games_own_points():
    assert [grade_of(cost, 2) for cost in (0, 1, 2, 6)] == [Grade.BEST, Grade.GOOD, Grade.SLIP, Grade.BLUNDER]


def test_only_faultless_play_is_100_and_no_stake_is_no_figure():
    assert [percent(*marks) for marks in ((5, 5), (999, 1000), (1, 4), (0, 0))] == [100, 99, 25, None]


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        (["draw stock"], MistakeKind.MISSED_TAKE),
        (["draw discard", "discard QS"], MistakeKind.PLAYED_ON),
        (["draw discard", "knock KD"], None),
    ],
)
def test_a_mistake_has_its_kind(moves, kind):
    assert judged("gin", GIN, *moves, stock="AH 9C 6C 7C 8C", discard="5S").kind is kind


def test_to_break_up_a_meld_is_named_so():
    hand = "2S 3S 4S 7H 8H 9H QS KD JC 5C"
    assert (
        judged(
            "gin", hand, "draw stock", "discard 8H", discard="5S", stock="KH AH 9C 6C 7C 8C 9D JD JH 5H 6H 2D"
        ).kind
        is MistakeKind.BROKE_MELD
    )


def test_a_judgement_is_the_same_whatever_is_hidden():
    first, second = (
        judged("gin", GIN, "draw stock", other=other, stock=stock, discard="5S")
        for other, stock in ((OTHER, "AH 9C 6C 7C"), ("AH 9C 6C 7C KS KH KC JD JH JS", "AC 2C 3C 4D"))
    )
    assert first == second and first.cost > 0


def test_the_expert_is_more_accurate_than_a_beginner():
    figures = []
    for level in ("beginner", "expert"):
        game, bot = rummy.new_game("gin", seed=2), rummy.make_bot(level, 1)
        while game.hand_result is None:
            game.play(bot.choose(game.view(game.turn)))
        figures.append(accuracy(finish(judge_seat(finish(replay(game, 1)), 0)).values()))
    assert figures[0] < 90 < figures[1] == 100


def test_luck_counts_the_deal_and_the_draws_beside_their_averages():
    game = rummy.from_position("gin", [GIN, OTHER], stock="5S 9C JC 7C", discard="KH")
    game.play("draw stock")
    game.play("knock KD")
    found = finish(luck(finish(replay(game, 1)), 0))
    assert (found.melded, found.draws, found.fitted, found.expected) == (9, 1, 1, 0.25)
    assert 1 < found.usually_melded < 4
    assert found.lines()[0].render().startswith("A lucky deal. Cards already in melds: 9")
