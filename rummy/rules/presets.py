"""Presets: names that players know for a game and some of its options. A preset adds no rule.

A game's folder may have a `presets.py`, which imports none of its rules, and holds:

    PRESETS       its presets
    OTHER_NAMES   what else people call the game
    ARGUED_OVER   the few options that families differ in most
"""

from collections.abc import Mapping
from typing import NamedTuple

from rummy.errors import SetupError
from rummy.messages import N_, quote
from rummy.rules.options import Value
from rummy.rules.registry import VARIANTS, optional_part

UNKNOWN_PRESET = N_("There is no preset “{preset}”. The presets are: {allowed}.")
OTHER_GAME = N_("The preset “{preset}” is for the game “{own}”, not “{game}”. Leave one of them out.")


class Preset(NamedTuple):
    name: str
    title: str
    variant: str
    options: Mapping[str, Value]
    other_spellings: tuple[str, ...] = ()


def presets_of(variant: str) -> tuple[Preset, ...]:
    return getattr(optional_part(variant, "presets"), "PRESETS", ())


def other_names(variant: str) -> tuple[str, ...]:
    return getattr(optional_part(variant, "presets"), "OTHER_NAMES", ())


def argued_over(variant: str) -> tuple[str, ...]:
    return getattr(optional_part(variant, "presets"), "ARGUED_OVER", ())


def all_presets() -> dict[str, Preset]:
    return {preset.name: preset for variant in VARIANTS for preset in presets_of(variant)}


def read_preset(name: str, game: str | None = None) -> Preset:
    """The preset that someone asks for. A `game` that they name beside it must be its own.

    Options given beside it win: `{**preset.options, **given}`.
    """
    known = all_presets()
    preset = known.get("-".join(name.lower().replace("_", " ").split()))
    if preset is None:
        raise SetupError(UNKNOWN_PRESET, preset=quote(name), allowed=", ".join(known))
    if game is not None and game.strip().lower() != preset.variant:
        raise SetupError(OTHER_GAME, preset=preset.name, own=preset.variant, game=quote(game))
    return preset
