"""Reads the moves that a puzzle's author holds to be right."""

import rummy
from rummy.cards import parse_card
from rummy.errors import SetupError
from rummy.hand.moves import Move
from web.i18n import N_

MOST_ANSWERS = 10
TOO_MANY = N_("It may name at most {most} moves.")


def read_answers(game: rummy.Game, text: str) -> list[Move]:
    """Moves in the record's notation, parted by `;`. A card alone means to discard it.

    Raises `RummyError` unless each can be made now.
    """
    written = [part.strip() for part in text.split(";") if part.strip()]
    if len(written) > MOST_ANSWERS:
        raise SetupError(TOO_MANY, most=MOST_ANSWERS)
    place = game.hand_number, len(game.hands[-1].moves)
    return [game.rewound(*place).play(_in_full(move)) for move in written]


def _in_full(move: str) -> str:
    try:
        return f"discard {parse_card(move)}"
    except rummy.RummyError:
        return move
