"""Indian rummy: each rule and each option, from a position. Sevens are wild."""

import pytest

from rummy import dumps, from_position, loads, new_game
from rummy.cards import JOKER
from tests.engine.playing import cards, draw_and_throw, held, listed, outcome, pile, play, refuse

SHOW = "AH 2H 3H / 4S 5S 6S / 9S 9H 9D / QS QH QD QC"
WINNING = SHOW.replace("/", "")
WRONG = "declare 2D: AH 2H 4S / 3H 5S 6S / 9S 9H 9D / QS QH QD QC"


def indian(*hands, stock="2D 3D 4D 5D 6D 8D", wild="7", **more):
    return from_position("indian", hands, stock=stock, wild=wild, **more)


def show(groups, *others, **more):
    """Seat 0 draws, and declares these groups."""
    game = indian(groups.replace("/", ""), *(others or ["KC"]), **more)
    return play(game, "draw stock", f"declare 2D: {groups}")


@pytest.mark.parametrize("players", [2, 6])
def test_the_deal(players):
    view = new_game("indian", players, seed=1).view(0)
    assert view.hand_sizes == (13,) * players
    assert (len(view.discard), view.stock_size) == (1, 106 - 13 * players - 2)  # less the upcard and the cut


def test_the_cut_cards_rank_is_wild_or_aces_if_it_is_a_joker():
    views = [new_game("indian", seed=seed).view(1) for seed in range(120)]
    assert any(view.cut is JOKER for view in views)
    assert all(view.wild_rank == (1 if view.cut is JOKER else view.cut.rank) for view in views)


@pytest.mark.parametrize(
    "groups",
    [
        SHOW,
        "QH KH AH / AS 2S 3S / 9S 9H 9D / QS QH QD QC",  # an ace is high or low
        "AH 2H 3H / 4S JK 6S / 9S 9H 7C / QS QH 7D 7D",  # printed jokers and the wild rank
        "6H 7H 8H / 4S JK 6S / 9S 9H 9D / QS QH QD QC",  # a wild-rank card in its own place is natural
        "AH 2H 3H / AH 2H 3H / 9S 9H 9D / QS QH QD QC",
        "AH 2H 3H / 4S 5S 6S / 7S 7S JK / QS QH QD QC",  # wild cards alone make a set
        "AH 2H 3H / 4S 5S 6S / 9S 9H 9D / 7S 7H JK JK",
        "AH 2H 3H / 4S JK 7C / 9S 9H 9D / QS QH QD QC",  # one card and two wild ones can be the second run
        "AH 2H 3H 4H 5H 6H / 8S 9S TS JS QS KS AS",
    ],
)
def test_a_valid_show_wins(groups):
    assert outcome(show(groups)) == (0, (0, 10))
    game = play(indian(groups.replace("/", ""), "KC"), "draw stock")
    assert "declare 2D" in listed(game)
    assert outcome(play(game, "declare 2D")) == (0, (0, 10))


@pytest.mark.parametrize(
    "groups",
    [
        "AH 2H 3H / 4S 4H 4C / 9S 9H 9D / QS QH QD QC",  # one run
        "AH JK 3H / 4S JK 6S / 9S 9H 9D / QS QH QD QC",  # no pure run
        "6H 7C 8H / 4S JK 6S / 9S 9H 9D / QS QH QD QC",  # the 7C stands for the 7H
        "KH AH 2H / 4S 5S 6S / 9S 9H 9D / QS QH QD QC",  # round the corner
        "AH 2H 3H / 4S 5S 6S / 9S 9H 9H / QS QH QD QC",  # one suit twice in a set
        "AH 2H 3H / 4S 5S 6S / 9S 9H KD / QS QH QD QC",
    ],
)
def test_an_invalid_hand_is_a_wrong_show_with_groups_and_refused_without(groups):
    assert outcome(show(groups)) == (1, (80, 0))
    refuse(play(indian(groups.replace("/", ""), "KC"), "draw stock"), "declare 2D", "pure")


@pytest.mark.parametrize(
    "groups",
    [
        "AH 2H 3H 4H / 3S 4S 5S 6S / QS QH QD QC JK",  # a set of five
        "AH 2H 3H / 7S 7C JK / 9S 9H 9D / QS QH QD QC",  # wild cards alone are no second run
        "AH 2H 3H 4H 5H 6H / 9S 9H 9D / QS QH QD QC",  # one run, though it could have been two
    ],
)
def test_a_show_is_judged_as_it_was_grouped(groups):
    assert outcome(show(groups)) == (1, (80, 0))


def test_a_declaration_comes_after_the_draw_and_uses_the_cards_held():
    game = indian(WINNING, "KC")
    refuse(game, "declare QC", "Draw a card first")
    game.play("draw stock")
    refuse(game, "declare 3D", "do not hold")
    refuse(game, "declare 2D: AH 2H 3H / 4S 5S 6S / 9S 9H 9C / QS QH QD QC", "do not hold")
    refuse(game, "meld AH 2H 3H", "hand|no such move")


def test_the_card_just_taken_is_no_discard_for_a_declaration_either():
    game = play(indian(WINNING, "KC", discard="2D"), "draw discard")
    refuse(game, "declare 2D", "just took")
    refuse(game, f"declare 2D: {SHOW}", "just took")


def test_after_a_wrong_show_the_others_play_on():
    game = play(indian(WINNING, "KC", "8C 9C TC 3C 4C 5C KS KH KD JS JH JD JC"), "draw stock", WRONG)
    assert (game.hand_result, game.turn) == (None, 1)
    assert draw_and_throw(game, 2).turn == 1
    assert outcome(play(draw_and_throw(game), "draw stock", "declare 6D")) == (2, (80, 10, 0))


@pytest.mark.parametrize("wild", ["7C", "JK"])
def test_a_discarded_wild_card_may_not_be_taken(wild):
    game = play(indian(f"{wild} KS", "KC"), "draw stock", f"discard {wild}")
    refuse(game, "draw discard", "wild")


def test_a_wild_first_upcard_may_be_taken():
    games = (new_game("indian", 3, seed=seed) for seed in range(200))
    game = next(game for game in games if game.view(0).discard[-1].rank in (0, game.view(0).wild_rank))
    assert "draw discard" in listed(game)
    assert "draw discard" in listed(play(game, "drop"))
    upcard = game.view(0).discard[-1]
    assert upcard in held(play(game, "draw discard"), 1)


def test_an_empty_stock_is_renewed_from_all_discards_but_the_top_one():
    drawn = set()
    for seed in range(30):
        game = play(indian("KS", "KC", stock="", discard="2D 3D 4D 5D", seed=seed), "draw stock")
        assert (pile(game), game.view(0).stock_size) == ("5D", 2)
        drawn.add(game.view(0).hand[-1])
    assert sorted(drawn) == cards("2D 3D 4D")


def test_the_hand_is_void_after_the_third_renewal_runs_out():
    game = indian("KS", "KC", stock="", discard="2D 3D 4D")
    assert draw_and_throw(game, 3 * 2 - 1).hand_result is None
    assert outcome(draw_and_throw(game)) == (None, (0, 0))


def test_drops_and_wrong_shows_stand_in_a_void_hand_which_is_not_one_of_the_matchs_hands():
    game = play(indian(WINNING, "KS", "KH", "KC", stock="2D 3D", discard="4D"), "draw stock", WRONG, "drop")
    while game.hand_result is None:
        draw_and_throw(game)
    assert outcome(game) == (None, (80, 20, 0, 0))
    assert not game.is_over
    assert play(game, "deal", "drop", "drop", "drop").is_over


def test_a_drop_stands_in_a_stalemate_and_those_who_stayed_pay_nothing():
    game = play(indian("KS", "KH", "KC", discard="4D"), "drop")
    for _ in range(2 * 20):
        kept = game.view(game.turn).hand[0]
        play(game, "draw discard", f"discard {kept}")
    assert outcome(game) == (None, (20, 0, 0))


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("AS KH JD 9C 2C", 41),
        ("7S JK 5C", 5),  # wild cards count 0
        ("4C 4H 4D 8C JK TC 2C", 32),  # no pure run: every card counts
        ("8C 9C TC 4C 4H 4D 2C", 14),  # no second run: all but the pure run
        ("8C 9C TC JC QC 4C 4H 4D", 12),
        ("8C 9C TC JH JK KH 4C 4H 4D 2C", 2),  # two runs: only the unmelded cards
        ("8C 9C TC JC QC KC 4C 4H 4D 3S", 3),  # a long run is two
        ("8C 9C TC JK KS KH KD 5H 6H", 0 + 2),  # a loser pays at least 2
        ("AS AD KS KH QD JC JD TS TH 9C", 80),  # and at most 80
    ],
)
def test_what_a_loser_pays(hand, points):
    assert outcome(show(SHOW, hand)) == (0, (0, points))


def test_a_drop_costs_20_on_the_first_turn_and_40_later():
    game = draw_and_throw(play(new_game("indian", 3, seed=1), "drop"), 2)
    assert game.turn == 1
    assert outcome(play(game, "drop")) == (2, (20, 40, 0))  # the last player left in wins


def test_the_first_turn_is_each_players_own():
    assert outcome(play(draw_and_throw(new_game("indian", seed=1)), "drop")) == (0, (0, 20))


def test_a_drop_comes_before_the_draw():
    refuse(play(new_game("indian", seed=1), "draw stock"), "drop", "before|already drawn")


def test_points_is_one_hand():
    game = show(SHOW)
    assert (game.is_over, game.winners) == (True, (0,))


def test_more_hands_for_points_are_no_rule_in_force_though_a_record_keeps_them():
    game = play(new_game("indian", seed=1, max_hands=5), "drop")
    assert game.is_over
    assert game.rules.changed_options() == {}
    assert "always one hand" in game.rules.warnings()[0].render()
    assert (loads(dumps(game)).is_over, loads(dumps(game)).rules.options["max_hands"]) == (True, 5)
    for match_format in ("deals", "pool"):
        assert new_game("indian", format=match_format, max_hands=5).rules.changed_options()["max_hands"] == 5


def test_deals_is_the_lowest_total_after_two_hands_or_max_hands():
    game = play(new_game("indian", seed=1, format="deals"), "drop", "deal")
    play(draw_and_throw(game, 2), "drop")
    assert (game.scores, game.winners) == ((20, 40), (0,))
    game = play(new_game("indian", seed=1, format="deals", max_hands=3), "drop", "deal", "drop")
    assert not game.is_over
    assert play(game, "deal", "drop").winners == (1,)


def test_in_a_pool_a_total_that_reaches_101_is_out_and_the_last_one_left_wins():
    game = show(SHOW, "KC", "KS", format="pool", scores=[81, 91, 90])
    assert (game.scores, game.is_over, game.turn) == ((81, 101, 100), False, 2)
    assert play(game, "deal").view(0).hand_sizes == (13, 0, 13)
    assert draw_and_throw(game, 2).turn == 2
    assert outcome(play(game, "drop")) == (0, (0, 0, 40))
    assert game.winners == (0,)


def test_in_a_pool_of_201_drops_cost_25_and_50():
    game = draw_and_throw(play(new_game("indian", 3, seed=1, format="pool", target=201), "drop"), 2)
    assert outcome(play(game, "drop")) == (2, (25, 50, 0))
    assert not show(SHOW, format="pool", target=201, scores=[0, 190]).is_over
    assert show(SHOW, format="pool", target=201, scores=[0, 191]).is_over


SHOW_OF_TEN = "AH 2H 3H / 4S JK 6S / QS QH QD QC"


def test_the_ten_card_game_deals_ten_each():
    view = new_game("indian", 6, seed=1, hand_size=10).view(0)
    assert (view.hand_sizes, view.stock_size) == ((10,) * 6, 106 - 60 - 2)


def test_ten_cards_need_the_same_two_runs_and_a_wrong_show_costs_60():
    assert outcome(show(SHOW_OF_TEN, hand_size=10)) == (0, (0, 10))
    for groups in ("AH 2H 3H / 4S 4H 4C / QS QH QD QC", "AH JK 3H / 4S JK 6S / QS QH QD QC"):
        assert outcome(show(groups, hand_size=10)) == (1, (60, 0))
        refuse(play(indian(groups.replace("/", ""), "KC", hand_size=10), "draw stock"), "declare 2D", "pure")


@pytest.mark.parametrize(("last", "points"), [("9C", 59), ("TC", 60), ("TC 2C", 60), ("TC TS TH 9C", 60)])
def test_with_ten_cards_a_loser_pays_at_most_60(last, points):
    game = show(SHOW_OF_TEN, f"AS AD KS KH JD {last}", hand_size=10)
    assert outcome(game) == (0, (0, points))
    assert game.rules.judge([game.view(1).hand], 7).points == points


@pytest.mark.parametrize("options", [{}, {"format": "pool", "target": 201}])
def test_with_ten_cards_drops_cost_20_and_30(options):
    game = draw_and_throw(play(new_game("indian", 3, seed=1, hand_size=10, **options), "drop"), 2)
    assert outcome(play(game, "drop")) == (2, (20, 30, 0))


@pytest.mark.parametrize(
    "groups",
    [
        "AH 2H 3H 4H / 3S 4S 5S 6S / QS QH QD QC JK",
        "AH 2H 3H / 4S 5S 6S / QS QH QD 7C 7D JK JK",
        "AH 2H 3H 4H / 3S 4S 5S 6S / 7S 7C 7D JK JK",
    ],
)
def test_wild_cards_may_take_a_long_set_past_four_cards(groups):
    assert outcome(show(groups, long_sets="yes")) == (0, (0, 10))
    assert outcome(show(groups)) == (1, (80, 0))


def test_a_long_set_still_holds_no_suit_twice():
    assert outcome(show("AH 2H 3H 4H / 3S 4S 5S 6S / QS QH QD QC QC", long_sets="yes")) == (1, (80, 0))
