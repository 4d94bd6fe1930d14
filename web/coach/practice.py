"""The rest of a reviewed hand, played again against bots. It is never saved or counted."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rummy.hand.moves import Move
from rummy.hand.view import Phase
from rummy.match.game import Game
from web.i18n import _
from web.session.bot_players import BOT_NAMES
from web.session.local import LocalSession
from web.session.session import Command, Player


class PracticeSession(LocalSession):
    def __init__(self, game: Game, players: Sequence[Player], seat: int, me: Player, level: str) -> None:
        """The player takes `seat`. Bots keep their seats, and bots of `level` stand in for other people."""
        seated = [
            replace(player, name=player.name or BOT_NAMES[player.avatar], level=player.level or level)
            for player in players
        ]
        seated[seat] = replace(me, avatar=players[seat].avatar)
        super().__init__(game, seated, kind="practice")
        self.badges[seat] = _("Practice")
        self.on_done: Callable[[], object] = lambda: None

    def make(self, move: Move) -> None:
        self.game.play(move)
        self._show()

    def commands(self) -> list[Command]:
        if self.view.phase is not Phase.OVER:
            return []
        return [Command("done", _("Back to the review"), self.on_done)]

    def finished_record(self) -> str:
        return ""

    def has_record_of_hand(self) -> bool:
        return False
