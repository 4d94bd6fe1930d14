"""Works out the table's quiet sounds as samples, so there is no sound file to download."""

import math
from collections.abc import Iterator
from typing import NamedTuple

RATE = 16_000  # samples a second: enough for these soft sounds, and quick to compute


class Chime(NamedTuple):
    """A struck note that fades. Times are in seconds, and the pitch in hertz."""

    start: float
    pitch: float
    length: float = 0.25
    volume: float = 0.09

    def samples(self) -> Iterator[float]:
        """The note's wave."""
        step = math.tau * self.pitch / RATE
        count = int(self.length * RATE)
        for at in range(count):
            yield self.volume * min(1, at / 60) * (1 - at / count) ** 3 * math.sin(at * step)


class Swish(NamedTuple):
    """A card sliding on felt: a puff of noise, from dull (0) to bright (1)."""

    start: float
    brightness: float
    length: float = 0.08
    volume: float = 0.2

    def samples(self) -> Iterator[float]:
        """The puff's wave."""
        count = int(self.length * RATE)
        noise, level = 1, 0.0
        for at in range(count):
            noise = noise * 16807 % 2147483647  # the Park-Miller generator
            level += self.brightness * (noise / 1073741824 - 1 - level)
            yield self.volume * min(1, at * 6 / count) * (1 - at / count) ** 2 * level


SOUNDS: dict[str, tuple[Chime | Swish, ...]] = {
    "deal": tuple(Swish(0.07 * card, 0.5, 0.05) for card in range(6)),
    "draw": (Swish(0, 0.55, 0.12),),
    "discard": (Swish(0, 0.3), Chime(0.02, 170, 0.06)),
    "select": (Swish(0, 0.7, 0.025, 0.1),),
    "meld": (Swish(0, 0.35), Chime(0.04, 523), Chime(0.11, 659), Chime(0.18, 784)),
    "turn": (Chime(0, 659, volume=0.05), Chime(0.1, 880, volume=0.05)),
    "refuse": (Chime(0, 262, 0.14), Chime(0.11, 220, 0.2)),
    "knock": (Chime(0, 190, 0.07, 0.3), Swish(0, 0.2, 0.03), Chime(0.15, 180, 0.07, 0.3)),
    "win": (Chime(0, 523), Chime(0.12, 659), Chime(0.24, 784), Chime(0.36, 1047, 0.6), Chime(0.36, 659, 0.6)),
    "lose": (Chime(0, 440), Chime(0.16, 392), Chime(0.32, 330, 0.45)),
    "chat": (Chime(0, 988, 0.12, 0.05),),
}


def mix(name: str) -> list[float]:
    """The samples of a sound, from -1 to 1."""
    parts = SOUNDS[name]
    wave = [0.0] * max(int(part.start * RATE) + int(part.length * RATE) for part in parts)
    for part in parts:
        for at, sample in enumerate(part.samples(), int(part.start * RATE)):
            wave[at] += sample
    return wave
