"""Plays waves through Web Audio."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from web.platform.browser import BrowserError

Mixer = Callable[[str], Sequence[float]]
"""Gives the samples of a sound by its name."""


def play(name: str, mix: Mixer, rate: int) -> None:
    """Each sound is mixed once. Where the browser has no sound, or allows none yet, nothing happens."""
    with suppress(BrowserError, AttributeError):
        # Before the first tap a browser holds sounds back, and would then play them all at once.
        if not window.navigator.userActivation.hasBeenActive:
            return
        speaker = _speaker()
        if speaker.state != "running":
            speaker.resume()
        source = speaker.createBufferSource()
        source.buffer = recording(name, mix, rate)
        source.connect(speaker.destination)
        source.start()


@cache
def _speaker() -> Any:
    return window.AudioContext.new()


@cache
def recording(name: str, mix: Mixer, rate: int) -> Any:
    """It needs no speaker, so it can be made before the first tap. None in a browser that has no sound."""
    with suppress(BrowserError, AttributeError):
        wave = mix(name)
        buffer = window.AudioBuffer.new(to_js({"length": len(wave), "sampleRate": rate}))
        buffer.getChannelData(0).set(to_js(wave))
        return buffer
    return None
