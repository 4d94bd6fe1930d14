"""Puts off work that can wait, so that it does not hold up the answer to a tap."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

from pyodide.ffi import create_once_callable  # PyScript has no proxy that frees itself after one call.
from pyscript import ffi, window

from web.platform import dom

LONGEST_FRAME_MS = 300
ANSWER_SECONDS = 0.5
"""From a touch until its answer has painted, and the cards have landed."""

_waiting: list[Callable[[], object]] = []
_patience = 0
_busy_until = 0.0


def after_paint(work: Callable[[], object]) -> None:
    """Call `work` once the page shows what has been drawn."""
    global _patience
    if not _waiting:
        window.requestAnimationFrame(_after_this_frame)
        # A hidden tab has no frames, nor has an embed that is scrolled out of sight.
        _patience = window.setTimeout(_catch_up, 0 if window.document.hidden else LONGEST_FRAME_MS)
    _waiting.append(work)


async def painted() -> None:
    frame = asyncio.Event()
    after_paint(frame.set)
    await frame.wait()


class NextFrame:
    """Work that is done in order: at once, or while it is held back, after the page has painted."""

    def __init__(self) -> None:
        self._work: list[Callable[[], object]] = []
        self._holds = 0

    @property
    def is_held_back(self) -> bool:
        return self._holds > 0

    @contextlib.contextmanager
    def held_back(self) -> Iterator[None]:
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._work:
                after_paint(self.catch_up)

    def do(self, work: Callable[[], object]) -> None:
        if work not in self._work:
            self._work.append(work)
        if not self._holds:
            self.catch_up()

    def catch_up(self) -> None:
        """A piece of work may add more, which is done in its turn."""
        self._holds += 1
        try:
            while self._work:
                self._work.pop(0)()
        finally:
            self._holds -= 1


def expect_tap() -> None:
    """A finger is down. The browser sees lulls before it lifts, but they are no time for other work."""
    global _busy_until
    _busy_until = time.monotonic() + ANSWER_SECONDS


def when_idle(steps: Iterator[None], longest_wait_ms: int = 0) -> None:
    """Take one short step in each of the browser's lulls. Where it tells of none, take one a frame.

    After a tap, Chromium may find no lull until something is drawn. Steps that must go on limit the wait.
    """

    def take_step() -> None:
        if (seconds := _busy_until - time.monotonic()) > 0:
            asyncio.get_event_loop().call_later(seconds, when_idle, steps, longest_wait_ms)
        elif next(steps, StopIteration) is not StopIteration:
            when_idle(steps, longest_wait_ms)

    if hasattr(window, "requestIdleCallback"):
        step = create_once_callable(lambda _lull: dom.guard(take_step))
        window.requestIdleCallback(step, dom.js_object(timeout=longest_wait_ms))
    else:
        after_paint(take_step)


def _do_waiting(*_frame_time: float) -> None:
    window.clearTimeout(_patience)
    due, _waiting[:] = list(_waiting), []
    for work in due:
        dom.guard(work)


_catch_up = ffi.create_proxy(_do_waiting)
# A frame's callbacks run just before it paints. This one is the browser's own, so no Python runs until after.
_after_this_frame = window.setTimeout.bind(window, _catch_up, 0)
