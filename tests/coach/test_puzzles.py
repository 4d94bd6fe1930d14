"""The banks of puzzles, the puzzle of each day, and the play-outs that confirm a puzzle."""

import datetime
from collections import Counter

import pytest

import rummy
from rummy.bots import finish, rank
from rummy.coach.puzzles import bank, daily
from rummy.coach.puzzles.banks import read_bank, write_bank
from rummy.coach.puzzles.days import SEASONS, Season
from tests.history.lives import SAMPLES
from tools.puzzles import races
from tools.puzzles.playouts import PlayOut, Results


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_expert_gives_each_puzzles_answer_and_the_obvious_move_is_another(variant):
    assert bank(variant)
    for puzzle in bank(variant):
        game = puzzle.game()
        view = game.view(game.turn)
        assert finish(rank(view))[0].move == puzzle.best != puzzle.obvious, puzzle.key
        assert puzzle.obvious in view.legal_moves and puzzle.margin >= races.LEAST_MARGIN


def test_a_sample_bank_is_written_back_the_same_and_another_version_is_refused():
    sample = (SAMPLES / "puzzles-1.txt").read_text("utf-8")
    assert write_bank(read_bank("gin", sample)) == sample
    with pytest.raises(ValueError, match="puzzles 2"):
        read_bank("gin", sample.replace("puzzles 1", "puzzles 2"))


def dates(first, count):
    return [str(datetime.date.fromisoformat(first) + datetime.timedelta(days)) for days in range(count)]


def test_the_days_go_through_every_puzzle_before_one_comes_again():
    every = {(variant, index) for variant in rummy.VARIANTS for index in range(len(bank(variant)))}
    assert set(map(daily, dates(SEASONS[-1].first_day, len(every)))) == every


def test_a_new_season_changes_no_earlier_day_and_starts_with_its_new_puzzles():
    first, second = Season("2030-01-01", (2, 1)), Season("2030-01-06", (3, 1))
    days = dates("2029-12-30", 8)
    assert [daily(day, [first, second]) for day in days[:7]] == [daily(day, [first]) for day in days[:7]]
    assert daily(days[7], [first, second]) == ("classic", 2)


def test_a_play_out_deals_the_unseen_cards_anew_and_knows_nothing_of_where_they_were():
    one, other = (
        rummy.from_position("classic", ["7H 8H KS", theirs], discard="9H", seed=1)
        for theirs in ("2C 5D QD", "AS AH AD")
    )
    cards = [PlayOut(game, "deal").layout() for game in (one, other)]
    assert cards[0] == cards[1] != PlayOut(one, "another deal").layout()
    assert Counter([*cards[0].stock, *cards[0].discard, *cards[0].hands[0], *cards[0].hands[1]]) == Counter(
        one.rules.pack
    )
    assert Results(one, "a").of(rummy.parse_move("draw discard"), 2) != [0, 0] and not one.hands[0].moves


class Steady:
    """Each move scores its own mean, with noise that differs from move to move."""

    def __init__(self, **means):
        self.means = means

    def of(self, move, deals):
        return [self.means[move] + (deal * ord(move) % 7 - 3) for deal in range(deals)]


def test_a_puzzle_needs_a_clear_lead_over_every_other_move():
    assert races.confirm(Steady(a=9, c=3, d=0), "a", "c", ["d"]).points == pytest.approx(6, abs=0.2)
    assert races.confirm(Steady(a=9, c=3, d=9), "a", "c", ["d"]) is None
    assert races.confirm(Steady(a=9, c=8, d=0), "a", "c", ["d"]) is None
    assert races.winner(Steady(a=1, c=3, d=0), ["a", "c", "d"]) == "c"
