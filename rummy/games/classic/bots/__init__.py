"""The three levels for Classic Rummy."""

from rummy.bots.levels.laying import LayingHabits
from rummy.bots.skills.lay_planner import LayLimits
from rummy.games.classic.bots.expert import ClassicExpert, lay_limits
from rummy.games.classic.rules import Classic


class ClassicHabits(LayingHabits[Classic]):
    def limits(self) -> LayLimits:
        return lay_limits(self.view, self.rules)


choose, best_move, rank = ClassicHabits.choose, ClassicExpert.best_move, ClassicExpert.rank
