"""A preset is a game and some options under a name, in a link and on the command line."""

import io

import pytest

import rummy
from rummy.cli import main
from rummy.rules import presets
from web.app.links import read_link

PRESETS = {
    "oklahoma": ("gin", {"knock": "upcard", "spades_double": "yes", "target": 150}),
    "straight-gin": ("gin", {"knock": 0}),
    "seven-card-gin": ("gin", {"hand_size": 7}),
    "two-pack": ("classic", {"packs": 2, "jokers": 4, "joker_swap": "yes"}),
    "kalooki": (
        "romme",
        {"jokers": 4, "joker_value": 25, "top_discard": "after_opening", "rummy_bonus": "none"},
    ),
    "pool-101": ("indian", {"format": "pool", "target": 101}),
    "pool-201": ("indian", {"format": "pool", "target": 201}),
}


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Starts a game in the terminal and leaves it. Gives the exit code."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    return lambda flags: main(["play", *flags.split()])


@pytest.mark.parametrize("name", sorted(PRESETS | presets.all_presets()))
def test_a_preset_is_the_link_that_spells_it_out(name):
    variant, options = PRESETS[name]
    link = read_link({"preset": name})
    assert (link.variant, link.options) == (variant, options)
    assert link.slot == read_link({"game": variant} | {key: str(options[key]) for key in options}).slot


def test_options_beside_a_preset_win_even_at_their_default():
    link = read_link({"preset": " Kalooki", "game": "Romme", "jokers": "6", "opening": "51"})
    assert link.options == PRESETS["kalooki"][1] | {"jokers": 6, "opening": 51}
    assert read_link({"preset": "Straight Gin"}).options == {"knock": 0}


def test_an_unknown_preset_or_another_games_is_refused():
    with pytest.raises(rummy.SetupError, match=r"no preset “canasta”. The presets are: .*kalooki"):
        read_link({"preset": "canasta"})
    with pytest.raises(rummy.SetupError, match="“kalooki” is for the game “romme”, not “gin”"):
        read_link({"preset": "kalooki", "game": "gin"})


def test_the_terminal_plays_a_preset_and_resumes_only_the_same(play, tmp_path, capsys):
    assert play("--preset oklahoma --target 50 --bots beginner --save game.txt") == 0
    rules = rummy.loads((tmp_path / "game.txt").read_text("utf-8")).rules
    assert (rules.name, rules.changed_options()) == ("gin", PRESETS["oklahoma"][1] | {"target": 50})
    assert play("--resume game.txt --preset oklahoma --target 50") == 0
    for other in ("straight-gin", "kalooki"):
        assert play(f"--resume game.txt --preset {other}") == 2
        assert f"--preset {other} cannot change a saved game" in capsys.readouterr().err
    assert play("--preset oklahoma --game classic") == 2
    assert "is for the game “gin”, not “classic”" in capsys.readouterr().err


def test_the_arena_and_the_solver_take_a_preset(capsys):
    assert main(["arena", "beginner", "beginner", "--preset", "straight-gin", "--hands", "2"]) == 0
    assert "gin" in capsys.readouterr().out.lower()
    assert main(["solve", "--preset", "kalooki", "JK 2S"]) == 0
    printed = capsys.readouterr()
    assert "Points: 27" in printed.out
    assert not printed.err


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_what_a_game_declares_is_its_own(variant):
    assert set(presets.argued_over(variant)) <= {
        each.name for each in rummy.rules_type(variant).known_options
    }
    assert all(preset.variant == variant for preset in presets.presets_of(variant))
