"""Adds puzzles to the games' banks. Each is saved when it is found, so a run can be stopped and resumed."""

import argparse

from rummy.coach.puzzles import bank
from rummy.rules.registry import VARIANTS
from tools.puzzles.candidates import LEAST_GAP
from tools.puzzles.search import more_puzzles, save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, action="append", help="all, if none is named")
    parser.add_argument("--size", type=int, required=True, help="how many puzzles a bank shall have")
    parser.add_argument(
        "--gap",
        type=float,
        default=LEAST_GAP,
        help=f"the least points between the expert's first two moves (from {LEAST_GAP:g})",
    )
    arguments = parser.parse_args()
    if not LEAST_GAP <= arguments.gap <= 100:
        parser.error(f"--gap takes {LEAST_GAP:g} to 100 points")
    for variant in dict.fromkeys(arguments.game or VARIANTS):
        puzzles = list(bank(variant))
        for puzzle in more_puzzles(variant, bank(variant), arguments.size, arguments.gap):
            puzzles.append(puzzle)
            save(variant, puzzles)
            print(f"{puzzle.key}: {puzzle.best}, not {puzzle.obvious}: {puzzle.margin:+}", flush=True)
        print(f"{variant} has {len(puzzles)} puzzles.")


if __name__ == "__main__":
    main()
