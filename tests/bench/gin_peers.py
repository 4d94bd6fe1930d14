"""The Gin part of the bots' benchmark: the expert against OpenSpiel, RLCard and other styles of play."""

from rummy.arena import Contest, hold

RIVALS = "tests.bench.gin_rivals"
# Our level, the rival's class, its name, what is counted, how many, and the target.
CONTESTS = (
    ("expert", "OpenSpielSimple", "OpenSpiel's simple bot", "hands", 4000, "8 points"),
    ("expert", "OpenSpielSimple", "OpenSpiel's simple bot", "matches", 1000, "80% won"),
    ("expert", "ExpertKnockingAtOnce", "itself, knocking at once", "hands", 4000, "ahead"),
    ("casual", "OpenSpielSimple", "OpenSpiel's simple bot", "hands", 10000, "level"),
    ("expert", "GinOnly", "casual, for gin only", "hands", 4000, "ahead"),
    ("expert", "RLCardRule", "RLCard's rule agent", "hands", 4000, "ahead"),
    ("expert", "ExpertGinOnly", "itself, for gin only", "hands", 2000, "ahead"),
)


def main(scale=1.0, jobs=1):
    print("Gin against other bots: each deal from both sides, with 95% intervals")
    print(f"{'':34}{'played':>14}  {'points a hand':28}{'won':26}target")
    for level, rival, name, unit, count, target in CONTESTS:
        size = {unit: max(4, round(count * scale))}
        report = hold(Contest("gin", level, f"{RIVALS}:{rival}", seed=f"bench-gin-{unit}", **size), jobs)
        points, won = f"{report.points:+.2f}", f"{report.win_rate:.1%}"
        print(
            f"{level + ' v ' + name:34}{f'{report.played} {unit}':>14}  {points:28}{won:26}{target}",
            flush=True,
        )
