"""The default bots at the games that have their own, for the tests and the benchmark."""

from rummy.bots import finish
from rummy.bots.levels import default
from rummy.bots.seeded_random import SeededRandom


class Expert:
    def choose(self, view):
        return finish(default.rank(view))[0].move


class Casual:
    is_beginner = False

    def __init__(self, seed):
        self.seed = str(seed)

    def choose(self, view):
        return finish(default.choose(view, SeededRandom(self.seed, view), is_beginner=self.is_beginner))


class Beginner(Casual):
    is_beginner = True
