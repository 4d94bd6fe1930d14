"""Tries other values for an expert's constants, on the same deals, and shows what each gains.

    python -m tools.training.tune classic --hands 600 FEED_MELD=4,12 skills.partial_melds.FROM_THE_PILE=0.5

A bare name is a constant of the game's expert. Each trial changes one constant, or several joined by `+`.
"""

import argparse
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from unittest.mock import patch

from rummy.arena.contest import Contest, factory, gain
from rummy.arena.report import Tally, ratio
from rummy.bots import make_bot, strategy_module
from rummy.hand.moves import DRAW_DISCARD, Move
from rummy.hand.view import View
from rummy.match.start import new_game


@dataclass
class Changed:
    """The expert with `changes` in force, so that it can also play an expert without them."""

    changes: Mapping[str, float]

    def choose(self, view: View) -> Move:
        with ExitStack() as stack:
            for name, value in self.changes.items():
                module, _, constant = name.rpartition(".")
                home = f"rummy.bots.{module}" if module else f"{strategy_module(view.variant)}.expert"
                stack.enter_context(patch.object(import_module(home), constant, value))
            return make_bot("expert", 0).choose(view)


def trials(words: list[str]) -> Iterator[dict[str, float]]:
    for word in words:
        *fixed, (name, values) = (part.split("=") for part in word.split("+"))
        for value in values.split(","):
            yield {key: _number(text) for key, text in (*fixed, (name, value))}


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def play(contest: Contest, changes: Mapping[str, float]) -> list[Tally]:
    return [play_hand(contest, Changed(changes), number) for number in range(contest.hands)]


def play_hand(contest: Contest, expert: Changed, number: int) -> Tally:
    """Whoever takes a discard also buries the top of the stock.

    That changes no odds, but later draws then stay the same whatever was chosen, so two trials share their
    luck and far fewer hands tell them apart.
    """
    game = new_game(contest.game, contest.players, f"{contest.seed}-{number // contest.players}")
    own_seat = number % contest.players
    bots = [expert if seat == own_seat else factory(contest.b)(seat) for seat in range(contest.players)]
    while game.hand_result is None:
        view = game.view(game.turn)
        if game.play(bots[view.seat].choose(view)) == DRAW_DISCARD and view.stock_size and not view.renewals:
            stock = game._hand.stock
            stock.insert(0, stock.pop())
    tally, points = Tally(), game.hand_result.points
    tally.add(own_seat, game.rules.seats_ahead(points), [gain(game.rules, points, own_seat)])
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("trials", nargs="*", metavar="NAME=VALUE,VALUE")
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--against", default="casual")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", default="1")
    args = parser.parse_intermixed_args()
    contest = Contest(args.game, "expert", args.against, args.hands, 0, args.players, f"tune-{args.seed}")
    start = time.process_time()
    usual = play(contest, {})
    hands = [tally.hands for tally in usual]
    points = ratio([tally.gain for tally in usual], hands)
    wins = ratio([tally.share for tally in usual], hands)
    seconds = time.process_time() - start
    print(f"as it is: {points:+.2f} points a hand, wins {wins.mean:.1%}, {seconds:.0f} s", flush=True)
    for changes in trials(args.trials):
        gains = [new.gain - old.gain for new, old in zip(play(contest, changes), usual, strict=True)]
        print(f"{changes}: {ratio(gains, hands):+.2f}", flush=True)


if __name__ == "__main__":
    main()
