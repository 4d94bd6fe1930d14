"""Tells the time during which this page has run, and notices when it has slept."""

from collections.abc import Callable

LONGEST_GAP = 3
"""Seconds. The clock is read at least once a second, so a longer gap is sleep."""


class AwakeClock:
    def __init__(self, wall_clock: Callable[[], float]) -> None:
        """A phone's monotonic clock may stop with it, so only the wall clock shows that it slept."""
        self._wall_clock, self._read_at = wall_clock, wall_clock()
        self._seconds = 0.0
        self._has_slept = False

    def __call__(self) -> float:
        before, self._read_at = self._read_at, self._wall_clock()
        gap = max(0, self._read_at - before)
        self._has_slept |= gap > LONGEST_GAP
        self._seconds += min(gap, LONGEST_GAP)
        return self._seconds

    def has_slept(self) -> bool:
        """Since this was last asked."""
        self()
        has_slept, self._has_slept = self._has_slept, False
        return has_slept
