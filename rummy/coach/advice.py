"""Puts a move into words."""

from rummy.hand.moves import Move
from rummy.hand.view import View
from rummy.messages import Message


def instruction(move: Move, view: View) -> Message:
    """A sentence that tells the seat to make this move, which is legal and has one meaning."""
    return move.instruction(view)
