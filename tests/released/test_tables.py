"""An online table of each game, left in its second hand by the first release, carries on.

That release's own code wrote `released-tables.json`: what the host and a guest had saved, and what the guest
was sent after the first hand and last of all. It is never regenerated.
"""

import json
from dataclasses import replace

import pytest

import rummy
from rummy.rules.registry import written_options
from tests.history.lives import SAMPLES
from tests.released.traces import glance
from web.online import saves
from web.online.protocol import messages as m
from web.sharing.verdicts import ShuffleOutcome

TABLES = json.loads((SAMPLES / "released-tables.json").read_text("utf-8"))
each_table = pytest.mark.parametrize("sample", TABLES.values(), ids=list(TABLES))


@each_table
def test_both_places_open_whole(sample):
    assert glance(saves.SeatStore.decode(sample["host"]).table.game, 1) == sample["shows"]
    for text in (sample["host"], sample["guest"]):
        assert saves.SeatStore.encode(saves.SeatStore.decode(text)) == text


@each_table
def test_a_view_is_read_and_sent_as_it_was(sample):
    game = saves.SeatStore.decode(sample["host"]).table.game
    after_hand = game.rewound(1, len(game.hands[0].moves))
    for text, whole in [(sample["after_hand"], after_hand.view(1)), (sample["in_hand"], game.view(1))]:
        view = replace(whole, options=written_options(game.rules))  # As a host sends it.
        state = m.read(text, m.FromHost, len(text))
        assert state.view == view
        assert m.write(state._replace(view=view)) == text


@each_table
def test_the_hand_plays_out_and_agrees_with_all_that_the_guest_had_seen(sample):
    table, audit = (
        saves.SeatStore.decode(sample["host"]).table,
        saves.SeatStore.decode(sample["guest"]).kept.audit,
    )
    bot = rummy.make_bot("casual", 1)
    while table.game.hand_result is None:
        table.play(bot.choose(table.game.view(table.game.turn)), by_bot=True)
    audit.check(table.proof(2))
    assert [verdict.outcome for verdict in audit.verdicts] == [ShuffleOutcome.VERIFIED] * 2
