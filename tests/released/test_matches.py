"""The five games play as they did, and their bots make the same moves.

Each line of `released-matches.jsonl` is a seeded match that the first release's bots played, with digests
of all that `traces.py` saw of it there. A digest comes only from that release's own code.
"""

import json
from pathlib import Path

import pytest

import rummy
from tests.released import traces

SAMPLE = Path(__file__).parents[1] / "samples/released-matches.jsonl"
MATCHES = [json.loads(line) for line in SAMPLE.read_text("utf-8").splitlines()]
each_match = pytest.mark.parametrize("match", MATCHES, ids=lambda match: match["seed"])


@each_match
def test_a_replay_gives_the_same_legal_moves_views_results_and_record(match):
    assert {part: traces.digest(lines) for part, lines in traces.replayed(match).items()} == match["replay"]


@each_match
def test_the_bots_make_the_same_moves(match):
    bots = [rummy.make_bot(level, match["seed"]) for level in match["bots"]]
    for number, (game, move) in enumerate(traces.turns(match), 1):
        bot = bots[game.turn]
        if not traces.is_corrected(match, number):
            assert str(bot.choose(game.view(game.turn))) == move, f"move {number}, by the {bot.level}"


@each_match
def test_the_hints_rank_and_value_the_moves_as_they_did(match):
    assert traces.digest(traces.hints(match)) == match["hints"]
