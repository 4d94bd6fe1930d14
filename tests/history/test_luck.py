"""The luck page's chances are exact, it rarely accuses a fair shuffle, and it does catch a crooked one."""

import itertools
import random
from math import comb

import pytest

import rummy
from web.history import luck
from web.history.matches.entries import HandEntry, MatchEntry, Pack

STANDARD = Pack("A23456789TJQK", 1, 0)


def cards_of(pack):
    return [rank + suit for rank in pack.ranks for suit in "SHDC"] * pack.copies + ["JK"] * pack.jokers


def dealt(pack, hands):
    return MatchEntry(
        "a", 0, "gin", "solo", 0, (), pack, tuple(HandEntry(" ".join(hand), 0) for hand in hands), (), ()
    )


@pytest.mark.parametrize(
    ("pack", "size"), [(Pack("A234", 1, 1), 7), (Pack("67J", 2, 2), 4), (Pack("A23", 3, 6), 3)]
)
def test_hands_without_a_meld_are_counted_as_listing_them_would(pack, size):
    hands = itertools.combinations(cards_of(pack), size)
    assert luck.hands_without_meld(pack)[size] == sum(not luck.has_meld(pack, hand) for hand in hands)


def test_the_counts_for_the_largest_pack_fit_their_digits():
    pack, dice = Pack("A23456789TJQK", 3, 6), random.Random(4)
    assert comb(pack.size, 13) < 2**64
    melded = sum(luck.has_meld(pack, dice.sample(cards_of(pack), 12)) for _ in range(4000))
    assert melded / 4000 == pytest.approx(luck.meld_chances(pack, 12)[1], abs=0.03)


def test_three_cards_meld_in_96_ways():
    assert luck.hands_without_meld(STANDARD)[3] == comb(52, 3) - 13 * 4 - 4 * 11


def test_a_meld_is_what_the_solver_calls_one():
    dice = random.Random(1)
    for _ in range(500):
        hand = dice.sample(cards_of(STANDARD), 10)
        total = sum(card.pips for card in rummy.parse_cards(hand))
        assert luck.has_meld(STANDARD, hand) == (rummy.min_deadwood(hand) < total)


def test_a_bridge_hand_has_no_ace_three_times_in_ten():
    chances = luck.card_chances(STANDARD, 13, luck.KINDS["Aces"])
    assert chances[0] == pytest.approx(39 * 38 * 37 * 36 / (52 * 51 * 50 * 49))
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("tosses", [10, 100, 199, 200, 1000])
def test_the_usual_range_of_coin_tosses_is_the_binomial_one_on_both_sides_of_the_bell_curve(tosses):
    at_most = list(itertools.accumulate(comb(tosses, heads) / 2**tosses for heads in range(tosses + 1)))
    low = next(heads for heads, chance in enumerate(at_most) if chance > 0.025)
    measure = luck.compare(low - 1, [([0.5, 0.5], tosses)])
    assert (measure.low, measure.expected, measure.high) == (low, tosses / 2, tosses - low)
    assert measure.chance == pytest.approx(2 * at_most[low - 1], abs=0.001)


def test_a_fair_shuffle_is_called_unusual_for_at_most_one_player_in_twenty():
    dice, players = random.Random(2), 200
    tables = ((Pack("A234567JQK", 1, 0), 10), (Pack("A23456789TJQK", 2, 2), 13))
    lucks = [
        luck.luck_of(
            [dealt(pack, [dice.sample(cards_of(pack), size) for _ in range(4)]) for pack, size in tables]
        )
        for _ in range(players)
    ]
    assert sum(not found.looks_fair for found in lucks) <= players / 20
    measures = [measure for found in lucks for measure in found.measures.values()]
    assert 0.01 < sum(not one.low <= one.dealt <= one.high for one in measures) / len(measures) < 0.05


def test_a_dealer_who_keeps_back_the_ace_of_spades_is_caught():
    dice, short = random.Random(3), [card for card in cards_of(STANDARD) if card != "AS"]
    found = luck.luck_of([dealt(STANDARD, [dice.sample(short, 10) for _ in range(600)])])
    assert not found.looks_fair
    assert found.measures["Aces"].dealt < found.measures["Aces"].low


def test_a_deal_played_twice_counts_once_and_cards_that_the_pack_lacks_are_not_listed():
    pack = Pack("A234567JQK", 1, 0)
    found = luck.luck_of([dealt(pack, [["AS", "6H", "7H", "JH"], []])] * 2)
    assert (found.deals, found.measures["Aces"].dealt, found.measures[luck.MELDS].dealt) == (1, 1, 1)
    assert "Jokers" not in found.measures and "".join(found.ranks) == pack.ranks
