"""A session that shows a finished hand again. The table takes no move, and makes no fuss at the end."""

from rummy.hand.moves import Move
from web.session.session import Session


class Playback(Session):
    allows_hints = False
    has_jumped = False
    """The view is not the one that follows the last, so no card flies."""

    def play(self, move: Move) -> None:
        raise NotImplementedError
