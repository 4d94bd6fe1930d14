"""The rummy card games. `VARIANTS` lists them.

>>> import rummy
>>> game = rummy.new_game("classic", players=2, seed=7)
>>> [str(move) for move in game.legal_moves()]
['draw stock', 'draw discard']
"""

from rummy import games as games
from rummy.bots import LEVELS, Bot, make_bot
from rummy.cards import Card, parse_card, parse_cards
from rummy.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    NewerRecordError,
    RecordError,
    RummyError,
    SetupError,
)
from rummy.hand.moves import Move
from rummy.hand.results import HandResult, MatchResult
from rummy.hand.view import Phase, View
from rummy.match.game import Game
from rummy.match.record import dumps, loads
from rummy.match.start import from_position, new_game
from rummy.moved import keep_released_names
from rummy.rules.parsing import parse_move
from rummy.rules.registry import VARIANTS, make_rules, rules_of, rules_type
from rummy.solver import min_deadwood

__all__ = [
    "LEVELS",
    "VARIANTS",
    "AmbiguousMoveError",
    "Bot",
    "Card",
    "Game",
    "HandResult",
    "IllegalMoveError",
    "InvalidMoveError",
    "MatchResult",
    "Move",
    "NewerRecordError",
    "Phase",
    "RecordError",
    "RummyError",
    "SetupError",
    "View",
    "dumps",
    "from_position",
    "loads",
    "make_bot",
    "make_rules",
    "min_deadwood",
    "new_game",
    "parse_card",
    "parse_cards",
    "parse_move",
    "rules_of",
    "rules_type",
]

keep_released_names()
