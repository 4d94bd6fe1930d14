"""The names that people know Rummy 500 by, and the house rules that they argue over."""

from rummy.messages import N_

OTHER_NAMES = (N_("500 Rum"), N_("Pinochle Rummy"))
ARGUED_OVER = ("values", "call_rummy", "going_out", "partners")
