"""Puzzles: how many keep their best move when every legal move is played out again on other deals.

python build.py bench puzzles [GAME ...] [--jobs 2]
"""

import sys

from rummy.coach.puzzles import bank
from tests.bench.each_game import arguments, in_parallel
from tools.puzzles.playouts import Results
from tools.puzzles.races import winner

GOAL = 0.95


def fresh_best(variant, index):
    puzzle = bank(variant)[index]
    game = puzzle.game()
    return str(winner(Results(game, f"bench-{puzzle.key}"), game.legal_moves()))


def main():
    args, kept, count = arguments(__doc__), 0, 0
    for variant in args.games:
        puzzles = bank(variant)
        found = in_parallel(fresh_best, variant, range(len(puzzles)), args.jobs)
        lost = [
            f"{each.key}: {best}" for each, best in zip(puzzles, found, strict=True) if best != str(each.best)
        ]
        print(f"{variant:9}{len(puzzles) - len(lost):4} of {len(puzzles)}", *lost, sep="   ", flush=True)
        kept, count = kept + len(puzzles) - len(lost), count + len(puzzles)
    print(f"{kept} of {count} keep their best move: {kept / count:.1%}, against a goal of {GOAL:.0%}")
    sys.exit(kept < GOAL * count)


if __name__ == "__main__":
    main()
