"""`rummy arena`: one bot against another, with each deal played from every side."""

import argparse
import json
import sys
from functools import partial
from pathlib import Path

from rummy.arena import Contest, hold
from rummy.bots import LEVELS
from rummy.cli import console
from rummy.cli.house_rules import add_game_arguments, chosen_game, game_options, warn
from rummy.cli.text import task_text
from rummy.rules.registry import make_rules

USUAL_HANDS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=f"the bot to judge: {', '.join(LEVELS)} or module:factory")
    parser.add_argument("b", metavar="B", help="the bot in every other seat")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--hands", type=int, metavar="N", help=f"play single hands (default: {USUAL_HANDS})")
    length.add_argument("--matches", type=int, metavar="N", help="play whole matches")
    parser.add_argument("--players", type=int, default=2, metavar="N", help="(default: 2)")
    parser.add_argument("--seed", default=Contest.seed, help="another seed gives other deals")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to use (default: 1)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_game_arguments(parser)


def run(args: argparse.Namespace) -> None:
    # `python -m rummy` finds a module in the current folder. The installed command should too.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    hands = USUAL_HANDS if args.hands is None and args.matches is None else args.hands
    contest = Contest(
        chosen_game(args),
        args.a,
        args.b,
        hands or 0,
        args.matches or 0,
        args.players,
        args.seed,
        game_options(args),
    )
    rules = make_rules(contest.game, contest.players, contest.options)
    warn(rules)
    if hands and task_text(rules, 1):
        console.remark(
            f"Each single hand is the first of a match ({task_text(rules, 1)}). For all, give --matches."
        )
    for name in ("target", "max_hands"):
        if hands and name in contest.options:
            console.remark(f"--{name} ends a match, but these are single hands. For matches, give --matches.")
    report = hold(contest, args.jobs, partial(_show_progress, contest.players))
    print(json.dumps(report.as_json(), indent=2) if args.json else report)


def _show_progress(step: int, done: int, total: int) -> None:
    """On standard error: a counter in a terminal, and a line for each tenth in a log."""
    if sys.stderr.isatty():
        print(f"\rPlayed {done} of {total}", end="\n" if done == total else "", file=sys.stderr)
    elif 10 * done // total > 10 * (done - step) // total:
        print(f"Played {done} of {total}", file=sys.stderr)
