"""The names that people know Classic Rummy by, and the house rules that they argue over."""

from rummy.messages import N_
from rummy.rules.presets import Preset

OTHER_NAMES = (N_("Basic Rummy"), N_("Straight Rummy"))
ARGUED_OVER = ("jokers", "ace", "opening", "going_out", "target")
PRESETS = (
    Preset(
        "two-pack",
        N_("Two-pack Rummy"),
        "classic",
        {"packs": 2, "jokers": 4, "joker_swap": "yes"},
        ("Two-deck Rummy",),
    ),
)
