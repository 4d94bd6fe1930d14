"""Hints: every claim in the reasons of the top three moves, checked against the position.

python build.py bench hints [GAME ...] [--hands 200] [--jobs 2]
"""

import sys
from collections import Counter

from tests.bench.each_game import arguments, in_parallel
from tests.hints.checker import check_hand, seats_for

KINDS = ("fact", "close", "estimate", "forced")


def check(variant, seed):
    return check_hand(variant, seats_for(variant, seed), seed)


def main():
    args, wrong = arguments(__doc__, hands=200), []
    print(f"{'':9}{'hints':>8}{'claims':>8}{'faults':>8}", *(f"{kind:>9}" for kind in KINDS))
    for variant in args.games:
        tallies, faults = zip(*in_parallel(check, variant, range(args.hands), args.jobs), strict=True)
        total, found = sum(tallies, Counter()), [fault for each in faults for fault in each]
        shares = (f"{total[kind] / total['hints']:9.1%}" for kind in KINDS)
        print(f"{variant:9}{total['hints']:8}{total['claims']:8}{len(found):8}", *shares, flush=True)
        wrong += found
    if wrong:
        sys.exit("\n".join(wrong))


if __name__ == "__main__":
    main()
