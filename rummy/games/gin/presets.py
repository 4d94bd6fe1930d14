"""The names that people know Gin Rummy by, and the house rules that they argue over."""

from rummy.messages import N_
from rummy.rules.presets import Preset

ARGUED_OVER = ("knock", "target", "gin_bonus", "undercut_bonus")
PRESETS = (
    Preset("oklahoma", N_("Oklahoma Gin"), "gin", {"knock": "upcard", "spades_double": "yes", "target": 150}),
    Preset("straight-gin", N_("Straight Gin"), "gin", {"knock": 0}),
    Preset("seven-card-gin", N_("Seven-card Gin"), "gin", {"hand_size": 7}, ("7-card Gin",)),
)
