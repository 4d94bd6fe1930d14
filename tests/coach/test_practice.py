"""Playing on from a review seats the player among bots, and reports no result."""

from unittest.mock import Mock

import rummy
from web.coach.practice import PracticeSession
from web.session.session import Player

ME = Player("", "fox")


def test_bots_take_every_other_seat_under_names_of_their_own():
    players = [ME, Player("Olive", "owl", "expert"), Player("Ann", "cat"), Player("Bo", "bear")]
    session = PracticeSession(rummy.new_game("classic", 4, seed=1), players, 2, ME, "casual")
    assert [(player.name, player.level) for player in session.players] == [
        ("Max", "casual"),
        ("Olive", "expert"),
        ("", None),
        ("Bo", "casual"),
    ]
    assert session.view.seat == 2


def test_the_end_of_a_practice_hand_is_told_to_nobody():
    game = rummy.from_position("classic", ["AS 2S", "9C 5D"], discard="3S")
    session = PracticeSession(game, [ME, Player("Olive", "owl", "expert")], 0, ME, "casual")
    session.watcher = Mock()
    for move in ("draw discard", "meld AS 2S 3S"):
        session.play(rummy.parse_move(move))
    assert session.view.hand_result.winner == 0
    session.watcher.hand_finished.assert_not_called()
    assert [command.name for command in session.commands()] == ["done"]
