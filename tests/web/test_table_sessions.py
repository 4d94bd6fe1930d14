"""A game on this device: bots, the cover between people, and what the table says."""

import asyncio
from pathlib import Path

import pytest

import rummy
from rummy.hand.events import Act
from rummy.messages import Message
from tools.catalogues import python_messages
from web.session import bot_players
from web.session.local import LocalSession
from web.session.session import Player
from web.table.model import wording

ME = Player("", "fox")


class Watcher:
    def __init__(self):
        self.finished = []
        self.stirred = asyncio.Event()

    def refresh(self):
        self.stirred.set()

    def hand_finished(self, finished):
        self.finished.append(finished)


async def play_a_hand(session):
    session.watcher, session.pace = Watcher(), lambda: "instant"
    bots, me = asyncio.ensure_future(session.run()), rummy.make_bot("beginner", seed=1)
    while session.view.hand_result is None:
        session.watcher.stirred.clear()
        if session.view.legal_moves:
            session.play(me.choose(session.view))
        else:
            await asyncio.wait_for(session.watcher.stirred.wait(), 60)
    bots.cancel()


def test_one_deal_gives_one_game_and_its_end_is_told_once():
    records = set()
    for _run in range(2):
        session = LocalSession(
            rummy.new_game("classic", 3, seed=17), [ME, *bot_players.bots(2, "beginner", [ME])]
        )
        asyncio.run(play_a_hand(session))
        (finished,) = session.watcher.finished
        assert rummy.loads(finished.record).scores == finished.view.scores
        records.add(finished.record)
    assert len(records) == 1


def test_between_people_no_hand_shows_until_its_player_is_ready():
    game = rummy.from_position("classic", ["2C 9H", "3D KS"], stock="4S 5S 6S", discard="QC")
    session = LocalSession(game, [Player("Ann", "fox"), Player("Bo", "owl")])
    assert (session.is_covered, session.view.hand) == (True, ())
    session.uncover()
    session.play("draw stock")
    session.play("discard 2C")

    assert session.status() == "Pass the device to Bo."
    assert (session.view.hand, session.view.legal_moves) == ((), ())
    assert [event.cards for event in session.view.history if event.act is Act.DRAW_STOCK] == [()]
    session.uncover()
    assert sorted(map(str, session.view.hand)) == ["3D", "KS"]


def test_a_person_cannot_undo_a_bot():
    game = rummy.from_position("classic", ["2C 9H", "3D KS"], discard="QC", turn=1)
    game.play("draw discard")
    session = LocalSession(game, [ME, *bot_players.bots(1, "casual", [ME])])
    with pytest.raises(rummy.IllegalMoveError):
        session.undo()


def test_eight_players_have_eight_faces():
    players = [ME, *bot_players.bots(7, "casual", [ME])]
    assert len({player.avatar for player in players}) == 8
    players = bot_players.with_person(players, Player("Ann", "cat"))
    assert (players[0], len({player.avatar for player in players})) == (Player("Ann", "cat"), 8)


def test_every_sentence_about_a_player_can_be_said_to_them():
    for variant in rummy.VARIANTS:
        rummy.rules_type(variant)
    engine = Path(rummy.__file__).parent
    files = ("hand/*.py", "rules/*.py", "games/*/rules.py", "games/*/moves.py")
    sources = [file.read_text("utf-8") for pattern in files for file in engine.glob(pattern)]
    sentences = {text for source in sources for text in python_messages(source) if "{name}" in text}
    assert len(sentences) >= 25
    for sentence in sentences:
        assert "you" in wording.about(Message.of(sentence, card="", cards=""), Player("", "fox")).lower()
        assert "{name}" not in Message(sentence).to_the_player().text
