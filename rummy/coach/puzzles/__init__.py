"""Puzzles from seeded play, found ahead of time by `tools.puzzles`. docs/coach-code.md tells how."""

from rummy.coach.puzzles.banks import Puzzle, bank, bank_module
from rummy.coach.puzzles.days import daily

__all__ = ["Puzzle", "bank", "bank_module", "daily"]
