"""Accuracy: whether the coach's figure orders the three levels of bot, in every game.

    python build.py bench accuracy [GAME ...] [--hands 100] [--jobs 2]

Each level plays the same deals against `casual`, and is judged as a player would be.
"""

import sys
from itertools import pairwise

import rummy
from rummy.arena.report import ratio
from rummy.bots import finish
from rummy.coach.judging import marks
from rummy.coach.review import judge_seat, replay
from tests.bench.each_game import arguments, in_parallel


def marks_of(variant, level, number):
    game, seat = rummy.new_game(variant, seed=f"bench-accuracy-{number}"), number % 2
    bots = [rummy.make_bot(level if place == seat else "casual", number) for place in range(2)]
    while game.hand_result is None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return marks(finish(judge_seat(finish(replay(game, 1)), seat)).values())


def each_level(variant, number):
    return [marks_of(variant, level, number) for level in rummy.LEVELS]


def main():
    args, is_ordered = arguments(__doc__, hands=100), True
    print(f"Accuracy of {', '.join(rummy.LEVELS)}, with 95% intervals over {args.hands} hands")
    for variant in args.games:
        by_level = zip(*in_parallel(each_level, variant, range(args.hands), args.jobs), strict=True)
        figures = [ratio(*zip(*hands, strict=True)) for hands in by_level]
        is_apart = all(lower.high < higher.low for lower, higher in pairwise(figures))
        print(
            f"{variant:9}",
            *(f"{each:.1%}" for each in figures),
            "apart" if is_apart else "OVERLAP",
            sep="   ",
            flush=True,
        )
        is_ordered &= is_apart
    sys.exit(not is_ordered)


if __name__ == "__main__":
    main()
