"""The names that people know Conquian by, and the house rules that they argue over."""

from rummy.messages import N_

OTHER_NAMES = (N_("Coon Can"),)
ARGUED_OVER = ("hand_size", "forcing", "scoring")
