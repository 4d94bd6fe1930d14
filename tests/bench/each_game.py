"""What the coach's benchmarks share: they go through the games, on several processes."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import rummy


def arguments(description, **counts):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", nargs="*", metavar="GAME")
    for name, default in {**counts, "jobs": os.cpu_count() or 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    if unknown := set(args.games) - set(rummy.VARIANTS):
        parser.error(f"there is no game {min(unknown)}")
    args.games = args.games or rummy.VARIANTS
    return args


def in_parallel(work, variant, numbers, jobs):
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(partial(work, variant), numbers))
