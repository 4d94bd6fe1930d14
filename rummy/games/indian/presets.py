"""The names that people know Indian Rummy by, and the house rules that they argue over."""

from rummy.messages import N_
from rummy.rules.presets import Preset

OTHER_NAMES = (N_("Rummy 13"), N_("13-card Rummy"), N_("Paplu"))
ARGUED_OVER = ("format", "hand_size", "long_sets")
PRESETS = (
    Preset("pool-101", N_("Pool 101"), "indian", {"format": "pool", "target": 101}),
    Preset("pool-201", N_("Pool 201"), "indian", {"format": "pool", "target": 201}),
)
