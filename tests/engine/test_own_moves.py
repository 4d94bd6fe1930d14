"""A game's own moves mean what that game says, and reading them loads no other game."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import rummy
from rummy.games.indian.moves import DROP
from rummy.hand.moves import Discard
from rummy.hand.position import Position
from rummy.rules import Rules
from rummy.rules.laying import MeldsOnTable

SAMPLES = Path(__file__).parents[1] / "samples"
LOAD_AND_SEND = """
import sys, rummy
from web.data.codec import from_plain, to_plain
from web.sharing.audited import digests
game = rummy.loads(sys.stdin.read())
for step in range(len(game.hands[0].moves) + 1):
    then = game.rewound(1, step)
    view = then.view(then.turn)
    assert digests(from_plain(rummy.View, to_plain(rummy.View, view))) == digests(view)
print(*{name.split(".")[2] for name in sys.modules if name.startswith("rummy.games.")})
"""


@pytest.mark.parametrize("variant", ["gin", "conquian", "indian"])
def test_loading_and_receiving_a_game_imports_no_other(variant):
    record = (SAMPLES / f"record-v1-{variant}.txt").read_text()
    command = [sys.executable, "-c", LOAD_AND_SEND]
    done = subprocess.run(command, input=record, capture_output=True, text=True, cwd=SAMPLES.parents[1])
    assert done.stdout.split() == [variant], done.stderr


def test_two_games_may_use_one_verb_for_different_moves():
    @dataclass(frozen=True)
    class LetFall(Discard):
        verb, example = "drop", "drop KS"

    assert rummy.parse_move("drop KS", (LetFall,)) == LetFall(rummy.parse_card("KS"))
    assert rummy.parse_move("drop") == DROP
    with pytest.raises(rummy.InvalidMoveError, match="like this: drop KS"):
        rummy.parse_move("drop", (LetFall,))


def test_a_game_that_says_only_what_it_is_called_plays_as_plain_rummy():
    class Plain(Rules):
        name, title, summary, player_counts = "plain", "Plain", "Meld and go out.", range(2, 5)

        def start(self, position, secret, standing):
            return MeldsOnTable(self, position, secret, standing)

    hands = (rummy.parse_cards("7H 8H KS"), rummy.parse_cards("9C 5D"))
    position = Position(hands, stock=rummy.parse_cards("9H 2C"))
    game = rummy.Game(Plain(2, {"max_hands": 1}), position=position)
    for move in ("draw stock", "meld 7H 8H 9H", "discard KS"):
        game.play(move)
    assert (game.scores, game.winners, game.rules.target) == ((14, 0), (0,), 100)
