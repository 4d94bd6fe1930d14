"""The names that people know Rommé by, and the house rules that they argue over."""

from rummy.messages import N_
from rummy.rules.presets import Preset

OTHER_NAMES = (N_("German Rummy"),)
ARGUED_OVER = ("opening", "jokers", "joker_swap", "top_discard")
PRESETS = (
    Preset(
        "kalooki",
        N_("Kalooki"),
        "romme",
        {"jokers": 4, "joker_value": 25, "top_discard": "after_opening", "rummy_bonus": "none"},
        ("Kaluki", "Kalookie", "Caloochi"),
    ),
)
