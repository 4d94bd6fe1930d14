"""What the protocol needs of a connection, and the limits on what may come through one."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from web.data.errors import require
from web.online.protocol import messages

Clock = Callable[[], float]
"""Seconds, never running backwards."""

SILENCE = 10
"""Seconds without a message, after which the other side counts as away."""
BACKLOG_RATE = 10
"""A phone that wakes gets at once all that was sent while it slept: up to this many messages a second."""


class Channel(Protocol):
    """It may lose, repeat or delay messages. Neither method calls back before it returns."""

    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


class Limits(NamedTuple):
    kinds: object
    characters: int
    per_second: int
    burst: int


FROM_GUEST = Limits(messages.FromGuest, characters=4_000, per_second=50, burst=200)
FROM_HOST = Limits(messages.FromHost, characters=250_000, per_second=100, burst=600)


class Inbox:
    """Reads one peer's messages. Passing a limit is a `DamagedDataError`."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits, self._clock = limits, clock
        self._allowance = float(limits.burst)
        self._heard_at = clock()

    @property
    def silence(self) -> float:
        return self._clock() - self._heard_at

    def read(self, text: object) -> messages.FromGuest | messages.FromHost:
        limits, gap = self._limits, self.silence
        self._heard_at += gap
        earned = min(limits.burst, self._allowance + gap * limits.per_second)
        self._allowance = max(self._allowance, earned, gap * BACKLOG_RATE) - 1
        require(self._allowance >= 0, "too many messages")
        return messages.read(text, limits.kinds, limits.characters)
