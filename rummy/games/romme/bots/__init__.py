"""The three levels for Rommé."""

from rummy.bots.levels.laying import LayingHabits
from rummy.bots.skills.lay_planner import LayLimits
from rummy.games.romme.bots.expert import RommeExpert, lay_limits
from rummy.games.romme.rules import Romme


class RommeHabits(LayingHabits[Romme]):
    def limits(self) -> LayLimits:
        return lay_limits(self.view)


choose, best_move, rank = RommeHabits.choose, RommeExpert.best_move, RommeExpert.rank
