"""The arena: its sums, its command line, and the bot that the manual shows."""

import json
import re
from pathlib import Path

import pytest

import rummy
from rummy.arena import Contest, hold
from rummy.arena.report import proportion, ratio
from rummy.cli import main

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.fixture
def bot_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda name, source: (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")


def test_a_bot_against_itself_comes_out_exactly_level():
    report = hold(Contest("classic", "casual", "casual", hands=12, players=3))
    assert report.played == 12
    assert report.win_rate.mean == pytest.approx(1 / 3)
    assert report.points.mean == pytest.approx(0)


def test_changing_sides_mirrors_the_result():
    one, other = (
        hold(Contest("500", a, b, hands=10)) for a, b in [("casual", "beginner"), ("beginner", "casual")]
    )
    assert (one.won, one.points.mean) == (other.lost, -other.points.mean)


def test_penalty_points_count_against_a_bot(bot_file):
    bot_file("quitter", "class Bot:\n    def choose(self, view):\n        return 'drop'\n")
    report = hold(Contest("indian", "quitter:Bot", "casual", hands=4))
    assert (report.won, report.points.mean) == (0, -20)


def test_jobs_change_nothing():
    contest = Contest("classic", "casual", "beginner", matches=4, options={"target": 30})
    assert hold(contest, jobs=2) == hold(contest)


def test_interval_of_a_mean_is_students():
    # For 1 to 10 the standard error is 0.9574, and t for nine degrees of freedom is 2.262.
    assert ratio(range(1, 11), [1] * 10) == pytest.approx((5.5, 3.334, 7.666), abs=0.005)
    assert ratio([3], [2]) == (1.5, None, None)


def test_interval_of_a_rate_is_wilsons_and_counts_deals():
    assert proportion([1] * 10, [1] * 10) == pytest.approx((1, 0.7225, 1), abs=0.0005)
    # Two games that always go the same way say no more than one.
    assert proportion([2, 0] * 20, [2] * 40) == pytest.approx(proportion([1, 0] * 20, [1] * 40))


def test_command_prints_json_and_progress_apart(capsys):
    assert main(["arena", "--game", "conquian", "casual", "beginner", "--hands", "5", "--json"]) == 0
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert result["won"] + result["tied"] + result["lost"] == 6
    assert result["win_rate"]["low"] <= result["win_rate"]["mean"] <= result["win_rate"]["high"]
    assert err.splitlines()[-1] == "Played 6 of 6"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("master casual", "beginner, casual, expert or module:factory"),
        ("no_such_module:make casual", "No module named"),
        ("rummy:nothing casual", "has no attribute"),
        ("rummy:LEVELS casual", "cannot be loaded"),
        ("builtins:object casual", "has no method choose"),
        ("casual casual --hands 0", "at least one"),
        ("casual casual --matches -3", "at least one"),
        ("casual casual --jobs 0", "at least one job"),
        ("casual casual --game gin --players 3", "Players allowed: 2"),
        ("cheat:Bot casual", "cheat:Bot played “knock” (seat 0, hand 1 of seed arena-0)"),
        ("cheat:Bot casual --jobs 2", "cheat:Bot played “knock”"),
        ("mute:Bot casual", "mute:Bot played “None”"),
    ],
)
def test_command_names_what_is_wrong(words, message, bot_file, capsys):
    bot_file("cheat", "class Bot:\n    def choose(self, view):\n        return 'knock'\n")
    bot_file("mute", "class Bot:\n    def choose(self, view):\n        pass\n")
    assert main(["arena", *words.split()]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_manuals_bot_plays_every_game(variant, bot_file, capsys):
    source = re.search(r"```python\n(# greedy\.py.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(source.splitlines()) <= 20
    bot_file("greedy", source)
    assert main(["arena", "--game", variant, "greedy:Greedy", "beginner", "--hands", "2"]) == 0
    assert "win rate" in capsys.readouterr().out
