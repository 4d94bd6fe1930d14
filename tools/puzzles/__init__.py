"""Finds the puzzles that the games ship. docs/coach-code.md gives the method."""
