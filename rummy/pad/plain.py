"""The rules of a pad for plain numbers. Of its game they know only who wins, and when the match ends."""

from typing import NoReturn

from rummy.hand.position import Position
from rummy.hand.results import Standing
from rummy.messages import N_
from rummy.rules import Rules
from rummy.rules.options import Option

WINS = Option(
    "wins",
    N_("Who wins?"),
    "",
    "highest",
    {"highest": N_("Highest total"), "lowest": N_("Lowest total")},
)


class PlainRules(Rules):
    name = "plain"
    title = N_("Another game")
    player_counts = range(2, 13)
    known_options = (WINS,)
    target = 0

    def configure(self) -> None:
        self.low_score_wins = self.options["wins"] == "lowest"

    def start(self, position: Position, secret: str, standing: Standing) -> NoReturn:
        raise TypeError("These rules keep the score of a game with real cards. They deal no hand.")
