"""The solver against a search that tries everything, on seeded hands of every game."""

import random
from dataclasses import replace

import pytest

from rummy import RummyError, make_rules, min_deadwood, parse_cards, solver
from rummy.cards import JOKER, PACK, RANKS, SUITS, format_cards, without
from rummy.cards.melds import Ace, MeldRules
from rummy.games.conquian.partitions import partitions
from rummy.games.gin.showdown import defend, least_arrangements
from rummy.games.indian.show import arrange_show, show_discards, show_points
from rummy.rules import MOST_STEPS
from rummy.solver import masks
from tests.engine import brute_force
from tests.engine.brute_force import crowded, kinds_of

GIN = make_rules("gin", 2, {})
INDIAN = make_rules("indian", 2, {})
CONQUIAN = make_rules("conquian", 2, {})
BALANCED = MeldRules(Ace.HIGH_LOW, wilds_may_outnumber=False)
ANY_SUITS = replace(BALANCED, shortest_run=4, longest_set=99, twins_in_sets=True)


def check_arrangement(found, hand, rules, value):
    """It holds each card once, its melds are melds, and its points are its deadwood's."""
    melded = [card for meld in found.melds for card in meld.cards]
    assert sorted([*melded, *found.deadwood, *found.layoffs]) == sorted(hand)
    assert found.points == sum(map(value, found.deadwood))
    for meld in found.melds:
        assert ("run" if meld.is_run else "set") in kinds_of(meld.cards, rules)
        assert not meld.is_run or meld.ranks in rules.spans(len(meld.cards))
        for card, rank in zip(meld.cards, meld.ranks, strict=True):
            assert rules.is_wild(card) or (card.rank == rank and meld.suit in (None, card.suit))


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("", 0),
        ("AS KH", 11),
        ("QS KS AS", 21),
        ("KS AH 2H", 13),  # neighbours only as bits
        ("4S 4C 4D 5S 6S", 8),
        ("4S 4C 4D 4H 5S 6S", 0),
        ("4s, 4♣, 4d, 10♥", 10),
        (["4S", "4C", "4D", "10h"], 10),
        (iter(parse_cards("4S 4C 4D TH")), 10),
        (PACK, 0),
    ],
)
def test_min_deadwood(hand, points):
    assert min_deadwood(hand) == points


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("4S 4S", "4♠"),
        ("4S 4s", "4♠"),
        ("AS 2S 3S 4S 6S 7S 8S 9S TS 4S", "4♠"),
        ("4S JK", "Joker"),
        ("4S 1X", "1X"),
        ([[]], "not a card"),
    ],
)
def test_min_deadwood_refuses_what_one_pack_does_not_hold(hand, cause):
    with pytest.raises(RummyError, match=cause):
        min_deadwood(hand)


def test_min_deadwood_is_right_whatever_it_remembers(monkeypatch):
    monkeypatch.setattr(masks, "MOST_REMEMBERED", 50)
    luck = random.Random(1)
    for _ in range(5000):
        hand = luck.sample(PACK, luck.randrange(20))
        assert min_deadwood(hand) == solver.mask_deadwood(solver.mask_of(hand)), hand
    assert 0 < len(masks._MELDED) <= 50


def test_a_third_copy_of_a_card_is_refused():
    with pytest.raises(RummyError, match="4♠"):
        GIN.arrange(parse_cards("4S 4S 4S"))


@pytest.mark.parametrize(
    ("variant", "players", "options"),
    [
        ("classic", 2, {}),
        ("classic", 2, {"jokers": 2}),
        ("classic", 2, {"jokers": 2, "ace": "high_low"}),
        ("classic", 2, {"jokers": 2, "ace": "wrap"}),
        ("500", 2, {"values": "simple"}),
        ("500", 5, {}),
        ("conquian", 2, {}),
    ],
)
def test_least_deadwood_agrees_with_brute_force(variant, players, options):
    game, rng = make_rules(variant, players, options), random.Random(1)
    rules = game.meld_rules()
    for _ in range(250):
        jokers = rng.randint(0, game.pack.count(JOKER))
        hand = crowded(rng, game.pack, rng.randint(3, 11) - min(jokers, 3)) + [JOKER] * jokers
        found = game.arrange(hand)
        check_arrangement(found, hand, rules, game.value)
        assert found.points == brute_force.least_deadwood(hand, rules, game.value), hand
        assert found.points == solver.least_points(hand, rules, game.value)


def penalty(rules):
    return lambda card: 15 if rules.is_wild(card) else card.pips


def tangled(rng, rules, size):
    """Many wild cards, among cards of one suit, of two ranks, or of low ranks."""
    pack = [*PACK] * (3 if rules.twins_in_sets else 2) + [JOKER] * 6
    wilds = [card for card in pack if rules.is_wild(card)]
    hand = rng.sample(wilds, rng.randint(0, min(6, size)))
    suit, ranks, rest = rng.choice(SUITS), rng.sample(RANKS[2:], 2), without(pack, wilds)
    alike = rng.choice(
        [lambda card: card.suit is suit, lambda card: card.rank in ranks, lambda card: card.rank < 6]
    )
    return hand + rng.sample(list(filter(alike, rest)), size - len(hand))


def test_least_deadwood_agrees_with_brute_force_under_any_mix_of_meld_rules():
    rng = random.Random(7)
    for _ in range(600):
        rules = MeldRules(
            rng.choice(list(Ace)),
            wild_rank=rng.choice([0, 2]),
            shortest_run=rng.choice([3, 4]),
            longest_set=rng.choice([4, 99]),
            twins_in_sets=rng.random() < 0.5,
            wilds_may_outnumber=rng.random() < 0.4,
        )
        hand, value = tangled(rng, rules, rng.randint(3, 10)), penalty(rules)
        found = solver.arrange(hand, rules, value)
        check_arrangement(found, hand, rules, value)
        assert found.points == brute_force.least_deadwood(hand, rules, value), (hand, rules)


@pytest.mark.parametrize(
    ("rules", "hand", "deadwood"),
    [
        (BALANCED, "9H JK JK", "9H JK JK"),
        (BALANCED, "8H 9H JK JK JK", "JK"),
        (BALANCED, "3H 7H 8H 9H JK JK JK", ""),  # no cut leaves two runs
        (BALANCED, "AH 8H 9H TH JH QH JK JK JK JK JK JK", ""),
        (ANY_SUITS, "7H 8H 9H", "7H 8H 9H"),
        (ANY_SUITS, "7H 7H 7H", ""),
        (ANY_SUITS, "7H 7H JK", ""),
        (ANY_SUITS, "7H 7H 7S 7D JK JK JK JK JK", "JK"),
        (replace(ANY_SUITS, wild_rank=2), "2H 3H JK JK", ""),  # the 2 is natural
        (replace(ANY_SUITS, wild_rank=2), "2S 3H JK JK", "2S 3H JK JK"),
        (MeldRules(wild_rank=2), "2S 2H JK", ""),
    ],
)
def test_what_wild_cards_and_twins_can_meld(rules, hand, deadwood):
    found = solver.arrange(parse_cards(hand), rules, penalty(rules))
    check_arrangement(found, parse_cards(hand), rules, penalty(rules))
    assert format_cards(found.deadwood) == deadwood


@pytest.mark.parametrize("rules", [BALANCED, ANY_SUITS, replace(ANY_SUITS, wild_rank=2)])
def test_a_limited_search_of_a_large_hand_gives_real_melds(rules):
    rng, value = random.Random(8), penalty(rules)
    for _ in range(20):
        hand = [JOKER] * 6 + rng.sample([card for card in PACK if card.suit < 2] * 2, 25)
        found = solver.arrange(hand, rules, value, MOST_STEPS)
        check_arrangement(found, hand, rules, value)
        assert found.points < sum(map(value, hand)) / 4


def test_on_large_hands_the_search_agrees_with_the_bit_masks():
    rng = random.Random(2)
    for _ in range(200):
        hand = rng.sample(PACK, rng.randint(14, 40))
        assert GIN.arrange(hand).points == min_deadwood(hand), hand


@pytest.mark.parametrize(
    ("hand", "melds", "deadwood"),
    [
        ("AH 2H 3H 4H 5H 6H 7H", ["AH 2H 3H 4H 5H 6H 7H"], ""),  # a long run is shown whole
        ("7S 7H 7D 7C JK", ["7S 7H 7D 7C"], "JK"),
        ("7H 7H 7S", [], "7S 7H 7H"),
        ("JK JK JK", [], "JK JK JK"),
    ],
)
def test_hands_at_the_edges(hand, melds, deadwood):
    found = solver.arrange(parse_cards(hand), MeldRules(), lambda card: card.pips or 1)
    assert ([format_cards(meld.cards) for meld in found.melds], format_cards(found.deadwood)) == (
        melds,
        deadwood,
    )


def test_gin_lists_every_least_arrangement():
    rng, rules = random.Random(3), GIN.meld_rules()
    for _ in range(300):
        hand = crowded(rng, PACK, rng.choice([10, 11]))
        least = brute_force.least_deadwood(hand, rules, GIN.value)
        assert min_deadwood(hand) == least
        melds = brute_force.all_melds(hand, rules)
        wanted = {
            frozenset(frozenset(hand[place] for place in meld) for meld in chosen)
            for chosen in brute_force.groupings(hand, melds)
            if sum(map(GIN.value, brute_force.left_over(hand, chosen))) == least
            and not any(low | high in melds for low in chosen for high in chosen if low != high)
        }
        found = least_arrangements(hand)
        assert len(found) == len(wanted)
        assert {frozenset(frozenset(meld.cards) for meld in way.melds) for way in found} == wanted
        for way in found:
            check_arrangement(way, hand, rules, GIN.value)


def test_the_defence_agrees_with_brute_force():
    rng, rules, laid_off = random.Random(4), GIN.meld_rules(), 0
    for _ in range(250):
        both = crowded(rng, PACK, 16)
        knocker, hand = least_arrangements(both[:9])[0], both[9:]
        melds = [list(meld.cards) for meld in knocker.melds]
        found = defend(hand, knocker.melds)
        check_arrangement(found, hand, rules, GIN.value)
        assert found.points == brute_force.best_defence(hand, melds, rules, GIN.value), both
        for card in found.layoffs:  # Each fits when its turn comes. Runs are listed before sets.
            next(meld for meld in melds if kinds_of([*meld, card], rules)).append(card)
            laid_off += 1
    assert laid_off > 100


def indian_hand(rng, size):
    wild_rank = rng.randint(1, 13)
    wilds = [card for card in INDIAN.pack if card.rank in (0, wild_rank)]
    hand = rng.sample(wilds, rng.choice([0, 1, 1, 2, 2, 3, 4, 6]))
    return hand + crowded(rng, without(INDIAN.pack, hand), size - len(hand)), wild_rank


@pytest.mark.parametrize(
    ("size", "count", "long_sets"), [(7, 400, "no"), (10, 150, "no"), (13, 30, "no"), (11, 60, "yes")]
)
def test_the_cheapest_show_agrees_with_brute_force(size, count, long_sets):
    rng, shows, indian = random.Random(size), 0, make_rules("indian", 2, {"long_sets": long_sets})
    for _ in range(count):
        hand, wild_rank = indian_hand(rng, size)
        rules = indian.meld_rules(wild_rank)

        def value(card, wild_rank=wild_rank):
            return INDIAN.value(card, wild_rank)

        found = arrange_show(hand, rules)
        check_arrangement(found, hand, rules, value)
        assert (found.points, not found.deadwood) == brute_force.cheapest_show(hand, rules, value), hand
        assert show_points(hand, rules) == found.points
        judged = indian.judge([meld.cards for meld in found.melds] + [[c] for c in found.deadwood], wild_rank)
        assert (judged.arrangement.points, judged.is_valid) == (found.points, not found.deadwood)
        shows += not found.deadwood
    assert shows > 0


def test_show_discards_are_those_that_leave_a_show():
    rng, winning = random.Random(5), 0
    for _ in range(300):
        hand, wild_rank = indian_hand(rng, 14)
        rules = INDIAN.meld_rules(wild_rank)
        wanted = [
            card for card in sorted(set(hand)) if not arrange_show(without(hand, [card]), rules).deadwood
        ]
        assert show_discards(hand, rules) == wanted, hand
        winning += bool(wanted)
    assert winning > 30


def test_partitions_agree_with_brute_force():
    rng, rules, ways = random.Random(6), CONQUIAN.meld_rules(), 0
    for _ in range(250):
        cards, needed = crowded(rng, CONQUIAN.pack, 11), rng.randint(0, 4)
        wanted = {
            frozenset(frozenset(cards[place] for place in meld) for meld in chosen)
            for chosen in brute_force.groupings(cards, brute_force.all_melds(cards, rules))
            if set(range(needed)) <= set().union(*chosen)
        }
        found = partitions(cards[:needed], cards[needed:], rules)
        assert len(found) == len(wanted)
        assert {frozenset(frozenset(meld.cards) for meld in way) for way in found} == wanted
        ways += len(found)
    assert ways > 500
