"""The shuffle is part of the record format, so it is pinned, and checked against its description."""

from collections import Counter
from hashlib import sha256

from rummy import new_game
from rummy.cards import PACK, format_cards
from rummy.cards.shuffle import shuffled
from web.app.links import read_link


def test_seed_7_always_deals_these_cards():
    game = new_game("classic", seed=7)
    assert [format_cards(game.view(seat).hand) for seat in (0, 1)] == [
        "6C QC 3D 9C AC TS QH 7S AH 4H",
        "KH 8H 2C QD 8D AD 6D 7D TD 2H",
    ]


def test_the_deal_follows_the_steps_in_the_manual():
    def digest(text):
        return sha256(text.encode()).hexdigest()

    pack = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] + ["JK"]
    secret = digest("rummy hand 1 picnic")
    keyed = sorted((digest(f"rummy shuffle 0 {place} {secret}"), card) for place, card in enumerate(pack * 2))
    order = [card for _, card in keyed]
    game = new_game("indian", players=3, seed="Picnic")
    assert [format_cards(game.view(seat).hand).split() for seat in range(3)] == [
        order[seat:39:3] for seat in range(3)
    ]
    game.play("draw stock")
    view = game.view(0)
    assert format_cards([view.discard[0], view.hand[-1], view.cut]).split() == [
        order[39],
        order[40],
        order[-1],
    ]


def test_every_order_is_about_equally_likely():
    counts = Counter(tuple(shuffled(PACK[:4], str(secret))) for secret in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 49.7  # chi-squared, 23 degrees, 0.1%


def test_a_fresh_seed_has_256_bits():
    seeds = {new_game("gin").seed for _ in range(5)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32] * 5


def test_each_hand_has_a_secret_of_its_own():
    game = new_game("indian", seed=1, format="deals")
    first = game.view(0).hand
    game.play("drop")
    game.play("deal")
    assert len({game.seed, *(hand.secret for hand in game.hands)}) == 3
    assert first not in (game.view(0).hand, game.view(1).hand)


def test_leading_zeros_count_in_a_seed_but_not_in_a_link():
    def first_hand(seed):
        return " ".join(map(str, new_game("gin", seed=seed).view(0).hand))

    assert (
        first_hand(read_link({"game": "gin", "seed": "007"}).seed)
        == first_hand(7)
        == "6C QC 3D 9C AC TS QH 7S AH 4H"
    )
    assert first_hand("007") == "KD AC TH 7H TS 5S 9C 3H JD 2C"
