"""Random play: moves a second in each game, on CPython.

A move is one `legal_moves()`, one random choice and one `play()`. The time includes shuffling and scoring.
"""

import platform
import random
import time
from functools import partial
from statistics import median

import rummy
from rummy.games.indian.moves import DROP

TARGET = 30_000
SECONDS = 0.5
ROUNDS = 5
TABLES = [
    ("classic", 2, {}),
    ("classic", 6, {"jokers": 2, "ace": "wrap"}),
    ("500", 2, {}),
    ("500", 6, {}),
    ("gin", 2, {}),
    ("conquian", 2, {}),
    ("indian", 2, {}),
]


def play_hand(variant, rng, players=2, **options):
    """Play one hand at random, and count its moves."""
    game = rummy.new_game(variant, players, seed=rng.getrandbits(64), **options)
    moves = 0
    while game.hand_result is None:
        legal = game.legal_moves()
        # A random player would drop out of most Indian hands at once, and that would time only the deal.
        game.play(rng.choice(legal[:-1] if legal[-1] is DROP else legal))
        moves += 1
    return moves


def rate(work, seconds=SECONDS):
    """Call `work`, which returns how much it did, again and again: the amount for each second of CPU time."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def main():
    print(f"Python {platform.python_version()}, CPU time, median of {ROUNDS} rounds")
    rng = random.Random(1)
    for variant, players, options in TABLES:
        hand = partial(play_hand, variant, rng, players, **options)
        speed = median(rate(hand) for _ in range(ROUNDS))
        name = " ".join(
            [f"{variant}, {players} players", *(f"{key}={value}" for key, value in options.items())]
        )
        print(f"  {name:<42}{speed:>9,.0f} moves/s   {'meets' if speed >= TARGET else 'MISSES'} {TARGET:,}")


if __name__ == "__main__":
    main()
