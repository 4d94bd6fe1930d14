"""The daily deal, challenges, links to a hand, and the proof of a solo hand."""

import random
from dataclasses import replace

import pytest

import rummy
from tests.online.party import choose
from web.deals import deals
from web.sharing import links, verdicts
from web.sharing.verdicts import ShuffleOutcome, commitment

TABLES = [("classic", 3, {}), ("500", 4, {"partners": "yes"}), ("gin", 2, {}), ("conquian", 2, {})]
TABLES += [("indian", 3, {"format": "deals", "max_hands": 5})]
TABLES += [("romme", 2, {"opening": 0}), ("contract", 3, {"contracts": "s,r,ss"})]


def after(hands, variant, players, options):
    game = rummy.new_game(variant, players, seed=3, target=10_000 if variant != "indian" else None, **options)
    while len(game.results) < hands:
        game.play(choose(game.view(game.turn), random.Random(len(game.hands[-1].moves))))
    return game


def test_the_daily_deal_is_the_same_everywhere_and_new_each_day():
    hand = deals.daily("gin", "2030-01-31").view(0).hand
    assert " ".join(map(str, hand)) == "5D 6S 9S KS 8C 3C 7H QC KD KH"
    assert deals.daily("gin", "2030-02-01").view(0).hand != hand


DAILY_CARDS = {
    "classic": "JD KH 8H AC KD QH",
    "500": "5H 3D 2S TC AC 6C",
    "gin": "5D 6S 9S KS 8C 3C",
    "conquian": "JD KC 3S 6C 2C JC",
    "indian": "7S JK 9D 2C KC 8C",
    "romme": "QH AS 3C 9D JK QC",
    "contract": "8C 8H 3C 9D QS AD",
}


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_date_keeps_its_deal_in_each_game_whatever_games_are_added(variant):
    game = deals.daily(variant, "2030-01-31")
    assert (" ".join(map(str, game.view(0).hand[:6])), game.rules.max_hands) == (DAILY_CARDS[variant], 1)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_a_challenge_deals_the_same_cards_and_the_same_play_gets_the_same_score(table):
    game = after(2, *table)
    link = links.read(links.write(deals.challenge(game, 0, "expert", "Ann")))
    again = deals.challenge_game(link)
    assert again.view(link.seat).hand == game.rewound(2).view(0).hand
    for move in game.hands[1].moves:
        again.play(move)
    assert deals.score(again.view(link.seat)) == link.score == deals.score(game.view(0))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_a_link_to_a_hand_holds_that_hand_and_nothing_still_to_come(table):
    game, names = after(2, *table), ["Ann", "Ben", "Cy", "Di"][: table[1]]
    points = dict(zip(names, game.results[-1].points, strict=True))
    game.deal()
    link = links.read(links.write(deals.hand(game, 0, names)))
    assert (link.number, link.names[link.seat]) == (1, "Ann")
    assert dict(zip(link.names, rummy.loads(link.record).results[0].points, strict=True)) == points
    assert game.hands[-1].secret not in link.record
    assert "seed" not in link.record


def test_a_later_hand_keeps_its_contract_in_a_challenge_and_a_replay():
    game = after(2, *TABLES[-1])
    challenge, replay = deals.challenge(game, 0, "expert", "Ann"), deals.hand(game, 0, ["Ann", "Ben", "Cy"])
    for again in (deals.challenge_game(challenge), rummy.loads(replay.record)):
        assert again.rules.contract_in(1) == "r"


def test_a_higher_score_is_better_also_where_points_are_penalties():
    game = rummy.new_game("indian", seed=1)
    game.play("drop")
    assert (deals.score(game.view(0)), deals.score(game.view(1))) == (-20, 20)


def test_a_solo_hand_is_checked_against_its_fingerprint_and_the_table():
    game = after(2, *TABLES[0])
    record, view = rummy.dumps(game, finished_only=True), game.view(1)
    assert (
        deals.solo_verdict(record, view, commitment(game.hands[1].secret)).outcome is ShuffleOutcome.VERIFIED
    )
    assert deals.solo_verdict(record, view, commitment("another")).difference.text == verdicts.WRONG_SHARE
    assert (
        deals.solo_verdict(record, replace(view, history=view.history[1:]), None).outcome
        is ShuffleOutcome.DIFFERS
    )
