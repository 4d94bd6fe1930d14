"""Which puzzle belongs to which day. It is told without opening a bank, so that a page fetches only one."""

from collections.abc import Sequence
from datetime import date as Date  # noqa: N812 (`date` is the day as it is written)
from typing import NamedTuple

from rummy.rules.registry import VARIANTS


class Season(NamedTuple):
    first_day: str
    sizes: tuple[int, ...]
    """How many puzzles each bank had by then, in the order of `VARIANTS`."""


SEASONS = (Season("2026-12-30", (32, 24, 60, 40, 17, 15, 17)),)
"""Never change one. New puzzles get a new season, which starts on a day that is yet to come."""


def daily(date: str, seasons: Sequence[Season] = SEASONS) -> tuple[str, int]:
    """The game of a day such as `2027-01-31`, and the index of its puzzle in that game's bank.

    A season serves its new puzzles, then those of the earlier seasons, and then starts again.
    """
    day = Date.fromisoformat(date)
    queue: list[tuple[str, int]] = []
    for season in seasons:
        if queue and Date.fromisoformat(season.first_day) > day:
            break
        served = set(queue)
        queue = [puzzle for puzzle in _round_the_games(season.sizes) if puzzle not in served] + queue
        days = (day - Date.fromisoformat(season.first_day)).days
    return queue[days % len(queue)]


def _round_the_games(sizes: Sequence[int]) -> list[tuple[str, int]]:
    """A game that is newer than a season has no size in it."""
    banks = list(zip(VARIANTS, sizes, strict=False))
    return [(variant, index) for index in range(max(sizes)) for variant, size in banks if index < size]
