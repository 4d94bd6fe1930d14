"""Contract's two searches, for a way down and for how far that is, against trying every group of cards."""

import random
from functools import cache
from itertools import combinations

import pytest

from rummy import from_position, make_rules
from rummy.cards import JOKER, PACK, SUITS, card_of, first_missing, parse_card, parse_cards, without
from rummy.games.contract.progress import progress
from rummy.games.contract.search import ways_down

WORDS = ["s", "r", "ss", "sr", "rr", "sss", "ssr", "srr", "rrr", "ssss"]
LADDER = [*range(1, 14), 1]


def is_wild(card, twos):
    return card is JOKER or (twos and card.rank == 2)


@cache
def places(group, twos):
    """Where three or four cards can lie: `None` as a set, or a run's suit and its start on the ladder."""
    naturals = [card for card in group if not is_wild(card, twos)]
    if len(group) == 3:
        return [None] if len(naturals) >= 2 and len({card.rank for card in naturals}) == 1 else []
    if len(set(naturals)) < len(naturals) or len({card.suit for card in naturals}) != 1:
        return []
    suit = naturals[0].suit
    runs = {start: {card_of(rank, suit) for rank in LADDER[start : start + 4]} for start in range(11)}
    return [(suit, start) for start, run in runs.items() if run >= {*naturals} and len(run & {*group}) >= 2]


def join(run, other):
    return bool(run and other) and run[0] == other[0] and abs(run[1] - other[1]) == 4


def can_go_down(hand, word, twos, laid=()):
    if not word:
        return True
    return any(
        can_go_down(without(hand, group), word[:-1], twos, (*laid, place))
        for group in set(combinations(sorted(hand), 3 if word[-1] == "s" else 4))
        for place in places(group, twos)
        if not any(join(place, other) for other in laid)
    )


def crowded_hands(word, twos, count):
    """Few suits and ranks, so that melds compete for cards, and about half of the hands can go down."""
    luck = random.Random(f"{word} {twos}")
    size = sum(3 if letter == "s" else 4 for letter in word)
    for _ in range(count):
        low = luck.choice([0, 0, 3, 7])
        ranks, suits = LADDER[low : low + luck.randint(5, 10)], luck.sample(SUITS, luck.randint(1, 3))
        pack = [card_of(rank, suit) for rank in ranks for suit in suits] * 3
        jokers = luck.choice([0, 1, 2, 2, 3, 4, 5][: size - 1])
        yield [*luck.sample(pack, min(13, size + luck.randint(0, 2)) - jokers), *[JOKER] * jokers]


def meld_rules(twos):
    return make_rules("contract", 5, {"wild_twos": "yes" if twos else "no"}).meld_rules()


@pytest.mark.parametrize("twos", [False, True])
@pytest.mark.parametrize("word", WORDS)
def test_a_way_down_is_found_exactly_when_there_is_one(word, twos):
    rules, outcomes = meld_rules(twos), set()
    for hand in crowded_hands(word, twos, 40):
        way, expected = next(iter(ways_down(hand, word, rules)), None), can_go_down(hand, word, twos)
        assert (way is not None, progress(hand, word, rules).missing == 0) == (expected, expected), hand
        outcomes.add(expected)
        if way:
            where = [(meld.suit, meld.ranks[0] - 1) if meld.is_run else None for meld in way]
            assert sorted("r" if meld.is_run else "s" for meld in way) == sorted(word)
            assert first_missing([card for meld in way for card in meld.cards], hand) is None
            assert all(place in places(meld.cards, twos) for meld, place in zip(way, where, strict=True))
            assert not any(join(*pair) for pair in combinations(where, 2))
    assert outcomes == {False, True}


@pytest.mark.parametrize("twos", [False, True])
@pytest.mark.parametrize("word", ["ss", "sr", "rr", "ssr", "rrr"])
def test_a_card_helps_exactly_when_the_hand_then_lacks_one_card_less(word, twos):
    """So what is missing counts true steps, down to the hands that the test above checks."""
    rules = meld_rules(twos)
    for hand in crowded_hands(word, twos, 4):
        before = progress(hand[3:], word, rules)
        gains = {card: before.missing - progress([*hand[3:], card], word, rules).missing for card in PACK}
        assert set(gains.values()) <= {0, 1}
        assert any(gains.values()) == (before.missing > 0)
        for card in (card for card in PACK if not is_wild(card, twos)):
            assert gains[card] == (before.helped_by(card) is not None), (hand[3:], card)


@pytest.mark.parametrize(
    ("word", "hand", "missing"),
    [
        ("ss", "7S 7S KS KH 3D", 2),
        ("ss", "7S 7S KS KH JK", 1),
        ("ss", "7S JK JK JK JK", 3),
        ("rr", "2H 3H 4H 5H 6H 7H 8H 9H", 1),
        ("sr", "7S 7H 7D 8H 9H TH", 1),
        ("rrr", "", 12),
    ],
)
def test_how_many_cards_are_missing(word, hand, missing):
    assert progress(parse_cards(hand), word, meld_rules(False)).missing == missing


@pytest.mark.parametrize(
    ("word", "hand", "card", "is_of_use"),
    [
        ("ss", "7S 7H KS 4D", "7S", True),
        ("ss", "7S 7H KS 4D", "JK", True),
        ("ss", "7S 7H KS 4D", "KH", False),
        ("ss", "7S 7H 7D KS JK", "KH", True),
        ("ss", "7S 7H 7D KS 4D", "7C", False),
        ("ss", "7S 7H 7D KS KH KD 4S 4H", "4D", False),
        ("ss", "4H 5H 6H KS", "7H", False),
        ("rr", "4H 5H KS", "7H", True),
        ("rr", "4H 5H KS KH", "KD", False),
        ("rr", "4H 5H KS", "5H", False),
    ],
)
def test_a_discard_is_of_use_if_it_is_wild_or_a_real_step_to_the_contract(word, hand, card, is_of_use):
    game = from_position("contract", ["3C", hand, "9C"], discard=card, contracts=word)
    game.play("draw stock")
    assert game.view(1).discard[-1] == parse_card(card)
    assert game.rules.is_of_use(game.view(1)) == is_of_use
