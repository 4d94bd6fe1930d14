"""A puzzle, and the bank in which a game keeps its puzzles: versioned text, one puzzle a line."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rummy.hand.moves import Move
from rummy.match.game import Game
from rummy.match.record import loads
from rummy.rules.parsing import parse_move
from rummy.rules.registry import module_name, optional_part, rules_type

HEADER = "puzzles 1"
BETWEEN = " | "


class Puzzle(NamedTuple):
    key: str
    """Its name among the puzzles of all games. It never changes."""
    variant: str
    best: Move
    obvious: Move
    margin: float
    """The points by which the best move beat the obvious one, on average."""
    deals: int
    """Of the unseen cards, over which the margin was measured."""
    record: str
    """The hand up to the position, on one line. The moves are in it, so no change to a bot can alter it."""

    def game(self) -> Game:
        """A new game at the position. The solver is the seat to act."""
        return loads(self.record)


def bank_module(variant: str) -> str:
    """The name of the module that holds a game's bank, if it has one. A page can fetch it before `bank`."""
    return module_name(variant, "puzzles")


@cache
def bank(variant: str) -> Sequence[Puzzle]:
    """A game's puzzles, oldest first. A game need not have any."""
    module = optional_part(variant, "puzzles")
    return read_bank(variant, module.BANK) if module else ()


def read_bank(variant: str, text: str) -> tuple[Puzzle, ...]:
    header, *lines = text.splitlines()
    if header != HEADER:
        raise ValueError(f"A bank of puzzles starts with “{HEADER}”, and not with “{header}”.")
    own_moves, puzzles = rules_type(variant).own_moves, []
    for line in lines:
        key, best, obvious, margin, deals, record = line.split(BETWEEN)
        moves = parse_move(best, own_moves), parse_move(obvious, own_moves)
        puzzles.append(Puzzle(key, variant, *moves, float(margin), int(deals), record))
    return tuple(puzzles)


def write_bank(puzzles: Iterable[Puzzle]) -> str:
    lines = [
        BETWEEN.join([key, str(best), str(obvious), f"{margin:.1f}", str(deals), record])
        for key, _, best, obvious, margin, deals, record in puzzles
    ]
    return "\n".join([HEADER, *lines, ""])
