"""Gin: each rule and each option, from a position."""

import pytest

from rummy import from_position, new_game
from rummy.cards import PACK
from tests.engine.playing import cards, draw_and_throw, greedy_gin_move, held, listed, outcome, play, refuse

NINE_MELDED = "5S 6S 7S 9C TC JC KS KC KD"
NO_MELD = "AH 3H 5H 7H 9H 2D 4D 6D 8D TD"
"""55 points, and nothing to lay off on `NINE_MELDED`."""


def gin(knocker, defender=NO_MELD, stock="QH JH 2H 4H 6H", **more):
    return from_position("gin", [knocker, defender], stock=stock, **more)


def knock(knocker, defender=NO_MELD, **more):
    """Seat 0 draws the QH and knocks with it."""
    return play(gin(knocker, defender, **more), "draw stock", "knock QH")


def test_the_deal():
    view = new_game("gin", seed=1).view(0)
    assert (view.hand_sizes, len(view.discard), view.stock_size) == ((10, 10), 1, 31)


def test_the_first_upcard_is_offered_to_the_leader_and_then_the_dealer():
    game = new_game("gin", seed=1)
    upcard = game.view(0).discard[-1]
    for seat in (0, 1):
        assert (game.turn, listed(game)) == (seat, {"draw discard", "pass"})
        refuse(game, "draw stock", "upcard")
        taker = play(game.rewound(1, seat), "draw discard")
        assert upcard in held(taker, seat)
        taker.play(f"discard {taker.view(seat).hand[0]}")
        assert (taker.turn, listed(taker)) == (1 - seat, {"draw stock", "draw discard"})
        game.play("pass")


def test_if_both_pass_the_leader_must_draw_from_the_stock():
    game = play(new_game("gin", seed=1), "pass", "pass")
    assert (game.turn, listed(game)) == (0, {"draw stock"})
    refuse(game, "draw discard", "stock")
    assert listed(draw_and_throw(game)) == {"draw stock", "draw discard"}
    refuse(game, "pass", "upcard")


def test_melds_stay_in_the_hand():
    game = play(gin(f"{NINE_MELDED} JD"), "draw stock")
    refuse(game, "meld 5S 6S 7S", "hand|no such move")


def test_a_knock_comes_after_the_draw_with_ten_or_less():
    refuse(gin(f"{NINE_MELDED} 3C"), "knock 3C", "Draw a card first")
    game = play(gin("5S 6S 7S 9C TC JC 2S 3C 4C AC"), "draw stock")
    assert listed(game, "knock") == {"knock QH"}  # 2 + 3 + 4 + 1
    refuse(game, "knock 4C", "16")
    game = play(gin("5S 6S 7S 9C TC JC 2S 3C 5C AC"), "draw stock")
    refuse(game, "knock QH", "11")


def test_the_ace_is_low():
    game = play(gin("5S 6S 7S 9C TC JC QS KS AS 2C"), "draw stock")
    refuse(game, "knock QH", "23")


def test_the_card_just_taken_is_no_discard_for_a_knock_either():
    game = play(gin(f"{NINE_MELDED} AC", discard="2C"), "draw discard")
    refuse(game, "knock 2C", "just took")
    game.play("knock AC")


def test_the_knocker_scores_the_difference():
    assert outcome(knock(f"{NINE_MELDED} 3C")) == (0, (55 - 3, 0))


def test_the_defender_melds_and_one_layoff_opens_the_way_for_the_next():
    game = knock(f"{NINE_MELDED} AC", "8S 9S TS 4S 3S KH 2D 3D 4D 9D")
    assert outcome(game) == (0, (9 - 1, 0))
    game = knock(f"{NINE_MELDED} AC", "8S 9S 4S 3S KH QC 2D 3D 4D 9D")
    assert outcome(game) == (0, (9 - 1, 0))
    assert sorted(game.hand_result.hands[1].layoffs) == cards("8S 9S 4S 3S KH QC")


def test_the_defender_lays_off_on_melds_alone():
    game = knock("5S 6S 7S 8S 9C TC JC QC 2S 2C", "2D AH 3H 5H 7H 9H 4D 6D 8D TD")
    assert outcome(game) == (0, (55 - 4, 0))


def test_nothing_is_laid_off_against_gin():
    game = knock(f"{NINE_MELDED} 4S", "8S KH QC AH 2H 3H 4D 5D 6D 7D", stock="QH JH 9H 8H")
    assert outcome(game) == (0, (28 + 25, 0))


def test_gin_cannot_be_undercut():
    game = knock(f"{NINE_MELDED} 4S", "AH 2H 3H AD 2D 3D 4D 5D 6D 7D", stock="QH JH 9H 8H")
    assert outcome(game) == (0, (25, 0))


def test_the_knocker_never_lays_off():
    game = knock(f"{NINE_MELDED} 4D", "AD 2D 3D AH 3H 5H 7H 9H 8D TD")
    assert outcome(game) == (0, (43 - 4, 0))


@pytest.mark.parametrize(
    ("defender", "deadwood", "points"),
    [("2D AH 3H 5H 7H 9H 4D 6D 8D TD", "2H 2C", 55 - 4), ("4S AH 3H 5H 7H 9H 4D 6D 8D TD", "AS 3S", 57 - 4)],
)
def test_among_equal_arrangements_the_knocker_gets_the_one_that_is_best_for_them(defender, deadwood, points):
    # The 2S goes with the spades or with the twos. Either leaves 4, but only one lets the defender lay off.
    game = knock("AS 2S 3S 2H 2C 8C 9C TC JC QC", defender, stock="QH JH 4H 6H")
    assert outcome(game) == (0, (points, 0))
    assert sorted(game.hand_result.hands[0].deadwood) == cards(deadwood)


def test_it_can_pay_the_defender_to_break_a_meld():
    game = knock(f"{NINE_MELDED} JD", "2S 2C 2D 2H 8S 8C 8D 9S 7C AC", stock="QH JH 3H 4H")
    assert outcome(game) == (1, (0, 26))
    assert sorted(game.hand_result.hands[1].layoffs) == cards("8S 9S 8C 7C")


@pytest.mark.parametrize(
    ("last", "options", "result"),
    [
        ("4D", {}, (0, (1, 0))),
        ("3D", {}, (1, (0, 25))),
        ("AD", {}, (1, (0, 27))),
        ("AD", {"undercut_bonus": 10}, (1, (0, 12))),
    ],
)
def test_equal_or_less_deadwood_undercuts(last, options, result):
    assert outcome(knock(f"{NINE_MELDED} 3C", f"7H 8H 9H 6D 7D 8D 9D TD JD {last}", **options)) == result


def test_gin_scores_the_defenders_deadwood_and_a_bonus():
    assert outcome(knock(f"{NINE_MELDED} 4S")) == (0, (55 + 25, 0))
    assert outcome(knock(f"{NINE_MELDED} 4S", gin_bonus=20)) == (0, (55 + 20, 0))


def big_gin(**options):
    return play(gin(f"{NINE_MELDED} 4S", stock="8S JH 2H 4H", **options), "draw stock")


def test_big_gin_melds_all_eleven_cards():
    assert outcome(play(big_gin(), "knock")) == (0, (55 + 31, 0))
    assert outcome(play(big_gin(big_gin=50), "knock")) == (0, (55 + 50, 0))
    refuse(play(gin(f"{NINE_MELDED} 4S"), "draw stock"), "knock", "(?i)big gin|discard")


def test_without_big_gin_such_a_hand_is_plain_gin():
    game = big_gin(big_gin=0)
    refuse(game, "knock", "(?i)big gin|discard")
    assert outcome(play(game, "knock 8S")) == (0, (55 + 25, 0))


@pytest.mark.parametrize("turn", [0, 1])
def test_a_discard_that_leaves_two_cards_in_the_stock_voids_the_hand(turn):
    game = draw_and_throw(gin(f"{NINE_MELDED} JD", stock="QH JH 2H 4H", turn=turn))
    assert game.hand_result is None
    assert outcome(draw_and_throw(game)) == (None, (0, 0))


def test_after_a_void_hand_the_same_player_leads():
    game = draw_and_throw(play(new_game("gin", seed=1), "pass", "pass"), 29)
    assert (outcome(game), game.turn, play(game, "deal").turn) == ((None, (0, 0)), 0, 0)


def test_the_last_card_drawn_may_still_knock():
    assert knock(f"{NINE_MELDED} 3C", stock="QH JH 2H").hand_result.winner == 0


def test_the_loser_leads_the_next_hand():
    assert play(knock(f"{NINE_MELDED} 3C"), "deal").turn == 1
    assert play(knock(f"{NINE_MELDED} 3C", "7H 8H 9H 6D 7D 8D 9D TD JD AD"), "deal").turn == 0


@pytest.mark.parametrize(
    ("scores", "options", "final"),
    [
        ([48, 30], {}, (100 + 100 + 25, 30)),
        ([48, 0], {}, (100 + 200 + 25, 0)),
        ([0, 30], {"target": 50}, (52 + 100 + 25, 30)),
        ([48, 30], {"match_bonuses": "no"}, (100, 30)),
    ],
)
def test_the_first_to_the_target_wins_the_match_bonuses(scores, options, final):
    game = knock(f"{NINE_MELDED} 3C", scores=scores, **options)
    assert (game.hand_result.points, game.scores, game.winners) == ((52, 0), final, (0,))


def test_no_bonus_comes_before_the_match_ends():
    game = knock(f"{NINE_MELDED} 3C", scores=[47, 0])
    assert (game.scores, game.is_over) == ((99, 0), False)


def test_an_undercut_that_ends_the_match_gives_the_match_bonus_to_the_defender():
    game = knock(f"{NINE_MELDED} 3C", "7H 8H 9H 6D 7D 8D 9D TD JD 3D", scores=[99, 80])
    assert (game.scores, game.winners) == ((99, 105 + 100 + 25), (1,))


def test_each_adds_25_for_every_hand_won():
    game = new_game("gin", seed=3)
    while not game.is_over:
        game.play(greedy_gin_move(game))
    won = [sum(result.winner == seat for result in game.results) for seat in (0, 1)]
    assert min(won) > 0
    for seat in (0, 1):
        points = sum(result.points[seat] for result in game.results)
        assert game.scores[seat] == points + 25 * won[seat] + 100 * (seat in game.winners)


@pytest.mark.parametrize(("limit", "allowed"), [(3, True), (2, False), (0, False)])
def test_a_lower_knock_limit(limit, allowed):
    game = play(gin(f"{NINE_MELDED} 3C", knock=limit), "draw stock")
    assert ("knock QH" in listed(game)) == allowed


def test_straight_gin():
    assert knock(f"{NINE_MELDED} 4S", knock=0).hand_result.winner == 0


@pytest.mark.parametrize(("upcard", "limit"), [("AS", 0), ("2C", 2), ("8H", 8), ("QD", 10)])
def test_in_oklahoma_the_first_upcard_sets_the_limit(upcard, limit):
    game = gin(f"{NINE_MELDED} AC", discard=upcard, knock="upcard")
    draw_and_throw(game, 2).play("draw stock")
    assert game.view(0).knock_limit == limit
    assert ("knock 2H" in listed(game)) == (limit > 0)


def test_an_ace_as_upcard_can_allow_a_knock_with_one():
    oklahoma = {"discard": "AS", "knock": "upcard"}
    refuse(play(gin(f"{NINE_MELDED} AC", **oklahoma), "draw stock"), "knock QH", "0 or less")
    assert outcome(knock(f"{NINE_MELDED} AC", upcard_ace="one", **oklahoma)) == (0, (55 - 1, 0))
    refuse(
        play(gin(f"{NINE_MELDED} 2C", upcard_ace="one", **oklahoma), "draw stock"), "knock QH", "1 or less"
    )


@pytest.mark.parametrize(("upcard", "rule", "limit"), [("AS", 10, 10), ("AS", 0, 0), ("4C", "upcard", 4)])
def test_that_rule_is_only_for_an_ace_in_oklahoma(upcard, rule, limit):
    assert gin(NINE_MELDED, discard=upcard, knock=rule, upcard_ace="one").view(0).knock_limit == limit


def test_seven_card_gin_deals_seven_each():
    view = new_game("gin", seed=1, hand_size=7).view(0)
    assert (view.hand_sizes, len(view.discard), view.stock_size) == ((7, 7), 1, 37)


def test_with_seven_cards_big_gin_is_all_eight():
    seven, defender = "5S 6S 7S 8S KS KC KD", "AH 3H 5H 7H 9H 2D 4D"
    game = play(gin(seven, defender, stock="KH 2H 4H", hand_size=7), "draw stock", "knock")
    assert outcome(game) == (0, (31 + 31, 0))
    game = play(gin(seven, defender, hand_size=7), "draw stock")
    refuse(game, "knock", "all of your cards")
    assert outcome(play(game, "knock QH")) == (0, (31 + 25, 0))


@pytest.mark.parametrize("seed", range(8))
def test_a_dealt_upcard_sets_the_limit_even_once_it_is_taken(seed):
    game = new_game("gin", seed=seed, knock="upcard")
    upcard = game.view(0).discard[-1]
    assert play(game, "draw discard").view(0).knock_limit == (0 if upcard.rank == 1 else min(upcard.rank, 10))


@pytest.mark.parametrize(
    ("upcard", "options", "points"),
    [("2S", {"spades_double": "yes"}, 160), ("2C", {"spades_double": "yes"}, 80), ("2S", {}, 80)],
)
def test_a_spade_as_first_upcard_can_double_the_hand(upcard, options, points):
    assert outcome(knock(f"{NINE_MELDED} 4S", discard=upcard, **options)) == (0, (points, 0))


def test_a_puzzle_may_hold_nearly_the_whole_pack():
    game = from_position("gin", [PACK[2:], PACK[1:2]], stock=PACK[:1])
    assert outcome(play(game, "draw stock", "knock")) == (0, (2 + 31, 0))
