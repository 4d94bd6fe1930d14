"""A game that gives only its rules plays everywhere. tests/browser/test_new_game.py plays it in the page."""

import re

import pytest

from tests.new_game.project import python, with_new_game


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return with_new_game(tmp_path_factory.mktemp("project"))


@pytest.mark.parametrize(
    "tests",
    [
        ("tests/engine/test_properties.py", "-k", "burn"),
        ("tests/bots/test_every_game.py", "-k", "burn"),
        ("tests/new_game/in_the_copy.py",),
    ],
    ids=["properties", "bots", "online, pad and coach"],
)
def test_it_passes(home, tests):
    assert re.search(r"\b\d+ passed", python(home, "-m", "pytest", "-q", *tests))


def test_it_plays_in_the_terminal(home):
    typed = "draw stock\nburn KS\nburn KD\nquit\n"
    shown = python(home, "-m", "rummy", "play", "--game", "burn", "--seed", "1", typed=typed)
    assert "Seat 0 burns the K♠." in shown
    assert "You may burn one card in a hand, but not your last." in shown


def test_it_plays_in_the_arena(home):
    shown = python(home, "-m", "rummy", "arena", "--game", "burn", "expert", "beginner", "--hands", "20")
    won, tied, lost = map(int, re.search(r"won (\d+), tied (\d+), lost (\d+)", shown).groups())
    assert won + tied + lost == 20
    assert won > lost
