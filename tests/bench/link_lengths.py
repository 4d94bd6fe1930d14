"""The length of a turn's link, in characters, early and late in long matches between casual bots.

Each is counted with an address of 40 characters before it.
"""

import argparse
import statistics

import rummy
from tests.by_link.family import NAMES, choice
from web.by_link import seats
from web.by_link.match import LinkMatch
from web.session.session import Player
from web.sharing import links
from web.sharing.fields import GameSetup

ADDRESS = 40
TABLES = [
    ("classic", 2),
    ("classic", 3),
    ("classic", 6),
    ("500", 3),
    ("gin", 2),
    ("conquian", 2),
    ("indian", 4),
    ("romme", 4),
    ("contract", 4),
]


def lengths(variant, people, seed, hands, level="casual"):
    """For each turn of a match, the number of its hand and the length of its link."""
    options = {"max_hands": hands, "target": 10**6}
    if not rummy.rules_type(variant).accepts(people, options):
        options = {}
    taken = []
    for name in NAMES[:people]:
        taken.append(seats.sat_down(taken, Player(name, "fox")))
    match = LinkMatch.new(GameSetup.of(rummy.make_rules(variant, people, options)), tuple(taken), _seed(seed))
    while not match.game.is_over:
        seat = match.game.turn
        match.play(choice(match.game.view(seat), level))
        if match.waits_for != seat:
            yield match.end.hand, ADDRESS + 1 + len(links.write(match.to_send()))


def _seed(number):
    """As long as a real one."""
    return rummy.new_game("classic", seed=number).hands[0].secret[:32]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5, help="at each table")
    parser.add_argument("--hands", type=int, default=40, help="in a match, where the game allows so many")
    arguments = parser.parse_args()
    print(f"{'game':10}{'people':>7}{'hands':>8}{'links':>8}{'median':>8}{'95th':>8}{'worst':>8}")
    for variant, people in TABLES:
        found = [
            each
            for seed in range(arguments.matches)
            for each in lengths(variant, people, seed, arguments.hands)
        ]
        last = max(hand for hand, _length in found)
        spans = [(1, 10), (last - 9, last)] if variant == "classic" else [(1, last)]
        for first, end in spans:
            sizes = [length for hand, length in found if first <= hand <= end]
            figures = len(sizes), statistics.median(sizes), statistics.quantiles(sizes, n=20)[-1], max(sizes)
            print(
                f"{variant:10}{people:7}{f'{first}-{end}':>8}" + "".join(f"{each:8.0f}" for each in figures)
            )


if __name__ == "__main__":
    main()
