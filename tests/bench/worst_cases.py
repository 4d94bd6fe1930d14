"""The hardest positions for the engine. `tests.bench.engine` times them in Pyodide."""

import json
import random
import sys
import time

from rummy import from_position, make_rules, parse_cards
from rummy.cards import JOKER, PACK, without
from rummy.games.indian.show import arrange_show

HANDS = 60
GROUPING = "Rummy 500, 30 cards with all jokers: best grouping"
TANGLE = "4S 5S 5S 6S 8S TS JS 4H 7H 9H TH JH JH 5D 6D 7D TD TD 4C 5C 5C 6C 8C 9C 9C TC JK JK JK JK"
"""Of a thousand hands of 30 from two packs, the one that took the search longest."""


def forget():
    """Empty every table that the engine fills as it goes, so that each timing is of a first sight."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("rummy") else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def milliseconds(work):
    """The least of three tries, since the clock also counts whatever else the machine is doing."""
    tries = []
    for _ in range(3):
        forget()
        start = time.perf_counter()
        work()
        tries.append(time.perf_counter() - start)
    return 1000 * min(tries)


def bunched(rng, pack, size):
    """Cards from few ranks or few suits, which make the most melds."""
    ranks, suits = rng.choice([(13, 4), (13, 3), (13, 2), (10, 4), (8, 4), (6, 3), (4, 4), (13, 1)])
    start = rng.randrange(13)
    near = [card for card in pack if card.rank and (card.rank - start) % 13 < ranks and card.suit < suits]
    return rng.sample(near, size) if len(near) >= size else bunched(rng, pack, size)


def indian(rng):
    rules = make_rules("indian", 2, {})
    wilds = rng.sample([card for card in rules.pack if card.rank in (0, 7)], rng.choice([6, 6, 4, 2]))
    hand = wilds + bunched(rng, [card for card in rules.pack if card.rank != 7], 14 - len(wilds))
    game = from_position("indian", [hand[1:], ""], stock=hand[:1], wild="7")
    game.play("draw stock")
    yield "Indian, up to 6 wild cards: legal moves", game.legal_moves
    yield "Indian, up to 6 wild cards: best grouping", lambda: arrange_show(hand, rules.meld_rules(7))


def five_hundred(rng):
    packs = rng.choice([1, 2, 2])
    hand = bunched(rng, PACK * packs, 30 - 2 * packs) + [JOKER] * 2 * packs
    rules, others = make_rules("500", 3 * packs, {}), [""] * (3 * packs - 1)
    rest = without(rules.pack, hand)
    melds = [(1, meld.cards) for meld in rules.arrange(rng.sample(rest, min(len(rest), 30))).melds]
    game = from_position("500", [hand[1:], *others], stock=hand[:1], melds=melds)
    game.play("draw stock")
    yield "Rummy 500, 30 cards with all jokers: legal moves", game.legal_moves
    yield GROUPING, lambda: rules.arrange(hand)
    deep = from_position("500", [hand[28:], *others], discard=hand[:28], melds=melds)
    yield "Rummy 500, 28 discards: legal draws", deep.legal_moves
    deep.play(deep.legal_moves()[-1])
    yield "Rummy 500, 30 cards after a deep draw: legal moves", deep.legal_moves


def conquian(rng):
    cards = bunched(rng, make_rules("conquian", 2, {}).pack, 11)
    yield (
        "Conquian, every take: legal moves",
        from_position("conquian", [cards[1:], ""], discard=cards[:1]).legal_moves,
    )


def main():
    """Print the slowest time of each kind, as JSON."""
    rng, worst = random.Random(1), {}
    for positions in (indian, five_hundred, conquian):
        for _ in range(HANDS):
            for name, work in positions(rng):
                worst[name] = max(worst.get(name, 0), milliseconds(work))
    tangle = milliseconds(lambda: make_rules("500", 6, {}).arrange(parse_cards(TANGLE)))
    worst[GROUPING] = max(worst[GROUPING], tangle)
    print(json.dumps(worst))
