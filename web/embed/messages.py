"""What an embedded table tells the page around it. The table itself listens to no message."""

import re

from rummy.hand.moves import Move
from rummy.hand.view import View

VERSION = 1
READY = {"type": "rummy-ready", "version": VERSION}


def host_origin(parameter: str) -> str | None:
    """The one origin that may hear us. Anything but a plain origin, `*` above all, means nobody."""
    is_plain = re.fullmatch(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", parameter)
    return parameter if is_plain else None


def after_answer(game: str, seat: int, move: Move, is_right: bool) -> dict[str, object]:
    """The reader's move in a puzzle, in the record's notation."""
    common = {"version": VERSION, "game": game, "seat": seat}
    return {"type": "rummy-answer", **common, "move": str(move), "correct": is_right}


def after_hand(view: View) -> list[dict[str, object]]:
    """The news of a hand that has ended, and of the match if that has too. It holds no names or cards."""
    common = {"version": VERSION, "game": view.variant, "seat": view.seat, "scores": list(view.scores)}
    news: list[dict[str, object]] = []
    if hand := view.hand_result:
        details = {"hand": view.hand_number, "winner": hand.winner, "points": list(hand.points)}
        news.append({"type": "rummy-hand-end", **common, **details})
    if match := view.match_result:
        news.append({"type": "rummy-match-end", **common, "winners": list(match.winners)})
    return news
