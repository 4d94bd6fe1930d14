"""Fills a game's bank: goes through seeded hands, and keeps the candidates that play-outs confirm."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from rummy.coach.puzzles import Puzzle, bank_module
from rummy.coach.puzzles.banks import write_bank
from rummy.hand.moves import Move
from rummy.match.record import dumps
from tools import ROOT
from tools.puzzles.candidates import candidates
from tools.puzzles.playouts import Results
from tools.puzzles.races import confirm, is_promising

MOST_OF_A_KIND = 0.45
"""The share of a bank that one pair of best and obvious verbs may take, such as a discard for a knock."""
MODULE = '''"""Puzzles, as `python -m tools.puzzles` wrote them. docs/coach-code.md gives the format."""

BANK = """\\
{text}"""
'''


def more_puzzles(variant: str, known: Sequence[Puzzle], size: int, gap: float) -> Iterator[Puzzle]:
    """Until there are `size`, and at most one from a hand. It goes on after the hand of the last known."""
    kinds = [_kind(puzzle.best, puzzle.obvious) for puzzle in known]
    for number in count(int(known[-1].key.rpartition("-")[2]) + 1 if known else 1):
        if len(kinds) >= size:
            return
        key = f"{variant}-{number}"
        for game, (best, *others), obvious in candidates(variant, number, gap):
            if kinds.count(_kind(best, obvious)) >= max(1, MOST_OF_A_KIND * size):
                continue
            if not is_promising(Results(game, f"screen-{key}"), best, [obvious, others[0]]):
                continue
            # New deals, since those that picked the candidate out of many flatter it.
            if margin := confirm(Results(game, f"confirm-{key}"), best, obvious, others):
                kinds.append(_kind(best, obvious))
                record = "; ".join(dumps(game).splitlines())
                yield Puzzle(key, variant, best, obvious, round(margin.points, 1), margin.deals, record)
                break


def _kind(best: Move, obvious: Move) -> tuple[str, str]:
    return best.verb, obvious.verb


def save(variant: str, puzzles: Sequence[Puzzle], root: Path = ROOT) -> None:
    """Whole or not at all, since a run may be stopped at any moment."""
    file = root / f"{bank_module(variant).replace('.', '/')}.py"
    draft = file.with_suffix(".new")
    draft.write_text(MODULE.format(text=write_bank(puzzles)), "utf-8")
    draft.replace(file)
