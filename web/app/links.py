"""Reads the game that a link's parameters ask for."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

import rummy
from rummy.errors import SetupError
from rummy.messages import quote
from rummy.rules.options import whole_number
from rummy.rules.presets import read_preset
from web.i18n import N_
from web.session.bot_players import LEVEL_NAMES

DEFAULT_GAME = rummy.VARIANTS[0]
LOOKS = ("theme", "lang", "pace")
"""These change how a visit looks, and are no part of the game."""

UNKNOWN_LEVEL = N_("There are no “{level}” bots. Allowed: {allowed}.")


@dataclass(frozen=True, slots=True)
class GameLink:
    variant: str
    players: int
    seed: int | str | None
    level: str
    options: Mapping[str, object]

    @property
    def slot(self) -> str:
        """The name of this link's own save."""
        text = repr((self.players, self.seed, self.level, sorted(self.options.items())))
        return f"link.{self.variant}.{hashlib.sha256(text.encode()).hexdigest()[:12]}"


def variant_of(parameters: Mapping[str, str]) -> str:
    """Raises `SetupError` for a preset that is unknown, or is another game's."""
    if preset := parameters.get("preset"):
        return read_preset(preset, parameters.get("game")).variant
    return parameters.get("game", DEFAULT_GAME).strip().lower()


def read_link(parameters: Mapping[str, str]) -> GameLink | None:
    """The game asked for, if any. Parameters that are not ours, as sites add to links, are ignored."""
    rules_type = rummy.rules_type(variant_of(parameters))
    preset = parameters.get("preset")
    given = {**(read_preset(preset).options if preset else {}), **parameters}
    names = [option.name for option in rules_type.known_options if option.name in given]
    if not names and parameters.keys().isdisjoint(("game", "players", "seed", "bots")):
        return None
    rules = rules_type(parameters.get("players", 2), {name: given[name] for name in names})
    level = parameters.get("bots", "casual").strip().lower()
    if level not in LEVEL_NAMES:
        raise SetupError(UNKNOWN_LEVEL, level=quote(level), allowed=", ".join(LEVEL_NAMES))
    text = parameters.get("seed") or None
    number = whole_number(text)
    options = {name: rules.options[name] for name in names}
    return GameLink(rules.name, rules.players, text if number is None else number, level, options)
