"""The searches for an opening, and for a way to lay an owed card, against searches that try everything."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import inf

import pytest

from rummy import make_rules
from rummy.cards import JOKER, without
from rummy.solver.openings import openings
from rummy.solver.placing import Placing
from tests.engine.brute_force import crowded, groupings

TABLES = [
    ("romme", {}),
    ("classic", {"jokers": 2}),
    ("classic", {"jokers": 2, "packs": 2, "wild_twos": "yes", "ace": "wrap"}),
    ("500", {"values": "simple"}),
]


def some_cards(rng, rules, size):
    wilds = [card for card in rules.pack if rules.meld_rules().is_wild(card)]
    chosen = rng.sample(wilds, rng.randrange(min(3, len(wilds)) + 1))
    return chosen + crowded(rng, without(rules.pack, wilds), size - len(chosen))


def best_opening(hand, rules, most_cards, most_melds, using):
    worth = {
        frozenset(places): max(map(rules.opening_value, readings))
        for size in range(3, len(hand) + 1)
        for places in combinations(range(len(hand)), size)
        if (readings := rules.meld_rules().readings([hand[place] for place in places]))
    }
    return max(
        (
            sum(map(worth.get, chosen))
            for chosen in groupings(hand, worth)
            if len(chosen) <= most_melds
            and len(laid := [hand[place] for meld in chosen for place in meld]) <= most_cards
            and using in (None, *laid)
        ),
        default=0,
    )


@pytest.mark.parametrize(("variant", "options"), TABLES)
def test_an_opening_is_found_exactly_when_there_is_one(variant, options):
    rules, rng, found = make_rules(variant, 2, options), random.Random(variant), 0
    for _ in range(80):
        hand = some_cards(rng, rules, rng.randrange(6, 10))
        limits = {
            "most_cards": len(hand) - rng.randrange(2),
            "most_melds": rng.choice([1, inf, inf]),
            "using": rng.choice([None, rng.choice(hand)]),
        }
        best = best_opening(hand, rules, **limits)
        search = (hand, rules.meld_rules(), rules.rank_value)
        assert next(openings(*search, best + 1, **limits), None) is None, (hand, limits)
        if best:
            melds = next(openings(*search, best, **limits))
            laid = [card for meld in melds for card in meld.cards]
            assert sum(map(rules.opening_value, melds)) == best
            assert all(meld in rules.meld_rules().readings(meld.cards) for meld in melds)
            assert Counter(laid) <= Counter(hand)
            assert len(laid) <= limits["most_cards"] and len(melds) <= limits["most_melds"]
            assert limits["using"] in (None, *laid)
            found += 1
    assert 30 < found < 80


def can_pay(meld_rules, keep, owed, hand, melds, new_melds):
    """Try every meld, every layoff of any number of cards and every swap, in every order."""

    @cache
    def search(owed, hand, melds, new_melds):
        if len(hand) < keep or not owed:
            return len(hand) >= keep
        for cards in {cards for size in range(len(hand)) for cards in combinations(hand, size + 1)}:
            left, kept = tuple((Counter(owed) - Counter(cards)).elements()), tuple(without(hand, cards))
            for meld in meld_rules.readings(cards) if new_melds else ():
                if search(left, kept, (*melds, meld), new_melds - 1):
                    return True
            for place, meld in enumerate(melds):
                ways = [(whole, ()) for _part, whole in meld_rules.extensions(meld, cards, 0)]
                if len(cards) == 1 and (swap := meld_rules.swapped(meld, cards[0])):
                    ways.append((swap[0], swap[1:]))
                for whole, freed in ways:
                    table = (*melds[:place], whole, *melds[place + 1 :])
                    if search(left + freed, kept + freed, table, new_melds):
                        return True
        return False

    return search(tuple(owed), tuple(hand), tuple(melds), new_melds)


@pytest.mark.parametrize(("variant", "options"), [*TABLES, ("contract", {"wild_twos": "yes"})])
def test_owed_cards_can_be_placed_exactly_when_some_order_of_moves_does_it(variant, options):
    rules, rng, answers = make_rules(variant, 2, options), random.Random(variant), Counter()
    meld_rules = rules.meld_rules()
    for _ in range(150):
        cards, melds = some_cards(rng, rules, 16), []
        rng.shuffle(cards)
        for _attempt in range(30):
            chosen = rng.sample(cards, 4)
            if len(melds) < 2 and (readings := meld_rules.readings(chosen)):
                melds.append(rng.choice(readings))
                cards = without(cards, chosen)
        hand = [*cards[: rng.randrange(1, 5)], *[JOKER] * rng.randrange(3)]
        owed = [card for card in hand if card is JOKER] + hand[: rng.randrange(2)] * (hand[0] is not JOKER)
        keep, new_melds = rng.randrange(2), rng.choice([0, 1, inf])
        if owed:
            answer = Placing(meld_rules, keep, lambda _meld: True).first_move(owed, hand, melds, new_melds)
            assert bool(answer) == can_pay(meld_rules, keep, owed, hand, melds, new_melds), (
                owed,
                hand,
                melds,
            )
            answers[bool(answer)] += 1
    assert min(answers[True], answers[False]) > 10
