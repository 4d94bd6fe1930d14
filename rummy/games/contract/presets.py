"""The names that people know Contract Rummy by, and the house rules that they argue over."""

from rummy.messages import N_

OTHER_NAMES = (N_("Liverpool Rummy"), N_("Shanghai Rummy"), N_("May I?"))
ARGUED_OVER = ("buys", "wild_twos", "contracts")
