"""Rommé: each rule and each option, from a position."""

from collections import Counter

import pytest

from rummy import AmbiguousMoveError, SetupError, from_position, make_rules, new_game
from rummy.cards import JOKER, PACK
from tests.engine.playing import cards, draw_and_throw, held, listed, outcome, pile, play, refuse, table

OPENED = [(0, "5S 6S 7S")]
"""Seat 0 has opened on an earlier turn."""
BOTH_OPENED = [*OPENED, (1, "QS QD QC")]
JOKER_RUN = "9D JK JD"
MOSTLY_WILD = "more wild cards than natural"
STRANDED = "could not put the Joker on the table"


def romme(*hands, stock="2D 3C 4D 5C", **more):
    return from_position("romme", hands, stock=stock, **more)


def drawn(hand, **more):
    """Seat 0 has this hand, and the 2♦ that it just drew."""
    return play(romme(hand, "9C", **more), "draw stock")


def go_out(*others, melds=OPENED, **more):
    """Seat 0 goes out against these hands, having opened before."""
    return play(romme("8S", *others, melds=melds, **more), "draw stock", "layoff 8S", "discard 2D")


def go_rummy(*others, **more):
    game = romme("KS KD KC 4H 5H 6H", *others, **more)
    return play(game, "draw stock", "meld KS KD KC / 4H 5H 6H", "discard 2D")


# The deal and the turn


@pytest.mark.parametrize("players", range(2, 7))
def test_the_deal(players):
    game = new_game("romme", players, seed=1)
    view = game.view(0)
    assert Counter(game.rules.pack) == {**dict.fromkeys(PACK, 2), JOKER: 6}
    assert (view.hand_sizes, view.discard_size) == ((13,) * players, 1)
    assert view.stock_size == 110 - 13 * players - 1


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_play(players):
    with pytest.raises(SetupError, match="cannot be played by"):
        new_game("romme", players)


def test_only_the_top_discard_shows_or_can_be_taken():
    game = romme("KS QS", "2C", discard="JS 9C 4H")
    assert (pile(game), listed(game)) == ("4H", {"draw stock", "draw discard"})
    refuse(game, "draw discard JS", "only the top")


def test_a_turn_is_one_draw_then_laying_then_one_discard():
    game = romme("7H 8H 9H 8S TD KS", "2C", discard="4H", melds=[*OPENED, (1, JOKER_RUN)])
    for early in ("meld 7H 8H 9H", "layoff 8S", "swap TD", "discard KS"):
        refuse(game, early, "Draw a card first")
    game.play("draw discard")
    refuse(game, "draw stock", "already drawn")
    play(game, "meld 7H 8H 9H", "layoff 8S")
    refuse(game, "discard 4H", "just took")
    game.play("discard KS")
    assert (game.turn, held(game, 0), pile(game)) == (1, cards("TD 4H"), "KS")


# Melds


def test_an_ace_is_high_or_low_but_not_both():
    game = drawn("AH 2H 3H QC KC AC 2C", melds=OPENED)
    refuse(game, "meld KC AC 2C", "turn the corner")
    play(game, "meld AH 2H 3H", "meld QC KC AC")
    refuse(game, "layoff 2C on 3", "cannot add")


def test_a_set_has_no_twins_and_no_fifth_card():
    game = drawn("9S 9S 9H 9D 9C JK", melds=OPENED)
    refuse(game, "meld 9S 9S 9H", "different suit")
    refuse(game, "meld 9S 9H 9D 9C JK", "at most four")
    game.play("meld 9S 9H 9D")
    refuse(game, "layoff 9S on 2", "cannot add")
    game.play("layoff JK on 2")
    refuse(game, "layoff 9C on 2", "cannot add")


@pytest.mark.parametrize("meld", ["9H JK JK", "9H JK=TH JK=JH", "9H TH JK JK JK", "JK JK JK"])
def test_a_meld_holds_no_more_jokers_than_natural_cards(meld):
    game = drawn("9H TH JK JK JK", melds=OPENED)
    refuse(game, f"meld {meld}", f"{MOSTLY_WILD}|not a joker")
    laid = [move.cards for move in game.legal_moves() if move.verb == "meld"]
    assert {(len(meld), meld.count(JOKER)) for meld in laid} == {(3, 1), (4, 2)}


@pytest.mark.parametrize("meld", ["9H JK JK QH", "9H 9C JK JK"])
def test_a_meld_may_be_half_jokers(meld):
    assert table(play(drawn("9H 9C QH JK JK", melds=OPENED), f"meld {meld}"))[1] == meld


def test_a_layoff_may_not_let_the_jokers_outnumber():
    game = drawn("JK 8H", melds=[(0, "9H JK JK QH")])
    refuse(game, "layoff JK=KH on 1", MOSTLY_WILD)
    play(game, "layoff 8H", "layoff JK=KH")
    assert table(game) == ["8H 9H JK JK QH JK"]


def test_a_joker_may_be_laid_off_together_with_the_card_that_balances_it():
    game = play(drawn("JK 7H", melds=[(0, "9H JK JK QH")]), "layoff 7H JK on 1")
    assert table(game) == ["7H JK 9H JK JK QH"]


def test_several_melds_are_all_laid_or_none():
    game = drawn("KS KD KC 4H 5H 6H 7C", melds=OPENED)
    refuse(game, "meld KS KD KC / 5H 6H 7C", "not a meld")
    refuse(game, "meld KS KD KC / KS KD KC", "more often")
    game.play("meld KS KD KC / 4H 5H 6H")
    assert table(game)[1:] == ["KS KD KC", "4H 5H 6H"]


# The opening


@pytest.mark.parametrize(
    ("melds", "worth"),
    [
        ("TH JH QH KH", 40),
        ("9H TH JH QH", 39),
        ("KS KD KC / 4H 5H 6H", 45),
        ("4H 5H 6H / 4H 5H 6H", 30),
        ("AH 2H 3H", 6),
        ("QH KH AH", 31),
        ("AS AH AD", 33),
        ("AH 2H 3H / QH KH AH", 37),
        ("AH JK=2H 3H", 6),
        ("JK=AH 2H 3H", 6),
        ("QH KH JK=AH", 31),
        ("AS AH JK", 33),
        ("4H JK=5H 6H", 15),
        ("3S 3C JK JK", 12),
    ],
)
def test_what_an_opening_is_worth(melds, worth):
    hand = " ".join(word[:2] for word in melds.split() if word != "/")
    enough, short = drawn(hand, opening=worth), drawn(hand, opening=worth + 1)
    assert listed(enough, "meld")
    assert held(play(enough, f"meld {melds}"), 0) == cards("2D")
    refuse(short, f"meld {melds}", f"at least {worth + 1} together")


def test_an_opening_is_forty_points_in_one_move():
    game = drawn("9H TH JH QH 4S 4D 4C")
    refuse(game, "meld 9H TH JH QH", "40")
    refuse(game, "meld 4S 4D 4C", "40")
    assert table(play(game, "meld 9H TH JH / 4S 4D 4C")) == ["9H TH JH", "4S 4D 4C"]
    assert listed(drawn("TH JH QH KH"), "meld") == {"meld TH JH QH KH"}


def test_a_hand_that_cannot_open_can_only_discard():
    game = drawn("KS KD KC AH 2H 3H 8S TD", melds=[(1, "5S 6S 7S"), (1, JOKER_RUN)])
    assert listed(game) == listed(game, "discard")
    refuse(game, "layoff 8S", "Open with melds")
    refuse(game, "swap TD", "Open with melds")


def test_an_unnamed_joker_is_read_so_that_the_opening_is_enough():
    game = drawn("QH KH JK 3S 3D 3C")
    refuse(game, "meld JK=JH QH KH / 3S 3D 3C", "40")
    game.play("meld QH KH JK / 3S 3D 3C")
    assert table(game)[0] == "QH KH JK"


def test_the_turn_of_the_opening_allows_layoffs_swaps_and_small_melds():
    game = drawn("TH JH QH KH 8S TD 3S 3C", melds=[(1, "5S 6S 7S"), (1, JOKER_RUN)])
    play(game, "meld TH JH QH KH", "layoff 8S", "swap TD", "meld 3S 3C JK")
    assert held(game, 0) == cards("2D")


def test_each_player_opens_for_themselves_and_in_every_hand():
    game = play(romme("8S 9C", "2H 3H 4H 4S", melds=OPENED, turn=1), "draw stock")
    refuse(game, "meld 2H 3H 4H", "40")
    game = play(go_out("KS"), "deal")
    assert not game.view(0).has_opened(0)


def test_with_no_minimum_any_meld_opens():
    game = play(drawn("AH 2H 3H 8S", melds=[(1, "5S 6S 7S")], opening=0), "meld AH 2H 3H", "layoff 8S")
    assert held(game, 0) == cards("2D")


# Swaps


def test_a_run_gives_up_its_joker_for_the_very_card():
    game = drawn("TD TH QD 7H 7C", melds=[*OPENED, (1, JOKER_RUN)])
    for other in ("TH", "QD"):
        refuse(game, f"swap {other} on 2", "cannot take the place")
    assert listed(game, "swap") == {"swap TD on 2"}
    game.play("swap TD")
    assert (table(game)[1], held(game, 0)) == ("9D TD JD", cards("TH QD 7H 7C 2D JK"))
    assert game.view(0).owed == game.view(1).owed == (JOKER,)


def test_a_set_gives_up_its_joker_for_either_suit_that_it_lacks():
    game = drawn("KS KD KC", melds=[*OPENED, (1, "KS KH JK")])
    refuse(game, "swap KS on 2", "cannot take the place")
    assert listed(game, "swap") == {"swap KD on 2", "swap KC on 2"}


def test_a_swap_names_its_meld_where_two_fit():
    game = drawn("TD", melds=[(0, JOKER_RUN), (1, "TS TH JK")])
    with pytest.raises(AmbiguousMoveError):
        game.play("swap TD")
    assert table(play(game, "swap TD on 2")) == [JOKER_RUN, "TS TH TD"]


def test_the_joker_goes_back_on_the_table_before_the_discard():
    game = play(drawn("TD 4H", melds=[(0, JOKER_RUN)]), "swap TD")
    for card in ("JK", "4H"):
        refuse(game, f"discard {card}", "back on the table")
    play(game, "layoff JK=QD", "discard 4H")
    assert (game.turn, game.view(1).owed) == (1, ())


def test_a_player_who_holds_a_joker_lays_only_one_for_a_swap():
    game = play(drawn("TD JK 4H", melds=[(0, JOKER_RUN)]), "swap TD", "layoff JK=QD", "discard 4H")
    assert held(game, 0) == cards("JK 2D")


FULL_SET = [(0, "KS KH KD JK")]
"""After a swap it takes no further card."""


def test_a_swap_is_refused_when_the_joker_would_have_nowhere_to_go():
    refuse(drawn("KC 4H 9S", melds=FULL_SET), "swap KC", STRANDED)
    assert listed(drawn("KC 4H 4S", melds=FULL_SET), "swap") == {"swap KC on 1"}


def test_a_swap_is_refused_when_the_jokers_meld_would_leave_no_discard():
    refuse(drawn("KC 2H", melds=FULL_SET), "swap KC", STRANDED)


def test_the_last_card_is_not_swapped():
    game = play(romme("TD", "9C", stock="8D", melds=[(0, JOKER_RUN)]), "draw stock", "layoff 8D")
    refuse(game, "swap TD", STRANDED)
    assert listed(game) == {"discard TD"}


def test_no_later_meld_may_use_up_the_jokers_partners():
    game = play(drawn("KC 4H 4S 4C 4D", melds=FULL_SET), "swap KC")
    refuse(game, "meld 4S 4H 4D 4C", STRANDED)
    game.play("meld 4S 4H 4D")
    refuse(game, "layoff 4C", STRANDED)
    assert listed(game) == {"layoff JK on 2"}


def test_no_later_layoff_may_leave_the_joker_as_the_last_card():
    game = play(romme("TD", "9C", stock="8D", melds=[(0, JOKER_RUN)]), "draw stock", "swap TD")
    refuse(game, "layoff 8D", STRANDED)
    play(game, "layoff JK=QD", "discard 8D")
    assert game.hand_result.winner == 0


def test_two_swaps_owe_two_jokers():
    game = play(drawn("KC KD 4H 4S", melds=[(0, "KS KH JK JK")]), "swap KC", "swap KD")
    assert game.view(0).owed == (JOKER, JOKER)
    play(game, "meld 4S 4H JK")
    assert listed(game) == {"layoff JK on 2"}


def test_a_second_swap_is_refused_when_only_one_joker_has_a_place():
    game = play(drawn("KC QC 4H", melds=[*FULL_SET, (1, "QS QH QD JK"), (1, "8S 8H 8D")]), "swap KC")
    refuse(game, "swap QC", STRANDED)


def test_a_swap_may_count_on_a_later_move_to_make_room():
    """The run is half jokers, and takes a third only after the 8♥."""
    game = drawn("KC 8H", melds=[*FULL_SET, (1, "9H JK JK QH")])
    play(game, "swap KC", "layoff 8H", "layoff JK=7H", "discard 2D")
    assert game.hand_result.winner == 0
    refuse(drawn("KC 5C", melds=[*FULL_SET, (1, "9H JK JK QH")]), "swap KC", STRANDED)


def test_joker_swap_no():
    refuse(drawn("TD 4H", melds=[(0, JOKER_RUN)], joker_swap="no"), "swap TD", "stays where")


# Going out


def test_the_last_card_must_be_a_discard():
    game = drawn("3D 4D", melds=OPENED)
    refuse(game, "meld 2D 3D 4D", "Keep a card")
    game = play(romme("8S", "9C", stock="9S", melds=OPENED), "draw stock", "layoff 8S")
    refuse(game, "layoff 9S", "Keep a card")
    assert outcome(play(game, "discard 9S")) == (0, (0, 9))


def test_an_opening_must_leave_a_discard():
    game = drawn("KS KD KC 3D 4D 5D")
    assert listed(game, "meld") == {"meld KS KD KC / 3D 4D 5D"}
    refuse(game, "meld KS KD KC / 2D 3D 4D 5D", "Keep a card")
    assert not listed(drawn("AS AH AD 3D 4D"), "meld")


def test_the_card_just_taken_may_be_the_last_discard():
    game = play(romme("8S", "9C", discard="KH", melds=OPENED), "draw discard", "layoff 8S", "discard KH")
    assert game.hand_result.winner == 0


def test_a_joker_may_be_the_last_discard():
    game = play(romme("8S", "9C", stock="JK", melds=OPENED), "draw stock", "layoff 8S", "discard JK")
    assert game.hand_result.winner == 0


def test_the_others_pay_for_what_they_hold_melds_and_all():
    game = go_out("AH", "JH QH KH", "JK", "2C 9C TC")
    assert outcome(game) == (0, (0, 11, 30, 20, 21))
    assert game.scores == (0, 11, 30, 20, 21)


def test_going_out_in_one_turn_doubles_the_penalties():
    assert outcome(go_rummy("AH 5C", "JK")) == (0, (0, 32, 40))


def test_a_rummy_may_include_layoffs_and_swaps():
    game = drawn("TH JH QH KH 8S TD", melds=[(1, "5S 6S 7S"), (1, JOKER_RUN)])
    play(game, "meld TH JH QH KH", "layoff 8S", "swap TD", "layoff JK=9S on 1", "discard 2D")
    assert outcome(game) == (0, (0, 18))


def test_going_out_a_turn_after_the_opening_is_no_rummy():
    game = romme("TH JH QH KH 9S", "9C", stock="2D 3C 9H")
    draw_and_throw(play(game, "draw stock", "meld TH JH QH KH", "discard 2D"))
    assert outcome(play(game, "draw stock", "layoff 9H", "discard 9S")) == (0, (0, 9))


# The stock


def test_an_empty_stock_is_renewed_from_all_discards_but_the_top_one():
    game = draw_and_throw(romme("KS", "9C", stock="2D", discard="3H 4H 5H"))
    assert (game.view(1).stock_size, listed(game)) == (0, {"draw stock", "draw discard"})
    game.play("draw stock")
    assert (pile(game), game.view(1).discard_size) == ("2D", 1)
    assert sorted([game.view(1).hand[-1], *game.layout().stock]) == cards("3H 4H 5H")


def test_the_new_stock_is_shuffled():
    def first_card(seed):
        game = draw_and_throw(romme("KS", "9C", stock="2D", discard="3H 4H 5H 6H 7H", seed=seed))
        return play(game, "draw stock").view(1).hand[-1]

    assert len({first_card(seed) for seed in range(8)}) > 2


def run_out(**more):
    """The stock and the three new ones have two cards each."""
    game = draw_and_throw(romme("KS JK", "9C", stock="2D 3C", discard="4H", **more), 7)
    assert (game.hand_result, game.view(0).renewals) == (None, 3)
    return draw_and_throw(game)


def test_when_the_third_new_stock_is_used_up_nobody_wins_and_everyone_pays():
    assert outcome(run_out()) == (None, (30, 9))


# The match


def play_to_the_end(game):
    """Nobody lays a card, so every hand ends with the stock."""
    while not game.is_over:
        game.play("deal") if game.hand_result else draw_and_throw(game)
    return game


def test_a_match_is_six_hands_and_the_lowest_total_wins():
    game = play_to_the_end(go_out("KS", "KH", "KD", "KC", "JK", seed=1))
    assert len(game.results) == 6
    assert max(game.scores) > 500
    assert {game.scores[seat] for seat in game.winners} == {min(game.scores)}


def test_max_hands():
    assert go_out("KS", scores=[25, 10], max_hands=1).winners == (1,)
    assert go_out("KS", scores=[20, 10], max_hands=1).winners == (0, 1)


def test_a_target_ends_the_match_sooner_and_the_lowest_total_still_wins():
    assert not go_out("KS", scores=[0, 9000]).is_over
    assert not go_out("KS", "2C", scores=[50, 89, 40], target=100).is_over
    assert go_out("KS", "2C", scores=[50, 90, 40], target=100).winners == (2,)


def test_a_target_does_not_lengthen_the_match():
    assert make_rules("romme", 2, {"target": 5000}).max_hands == 6


# Options


@pytest.mark.parametrize("jokers", [0, 4])
def test_jokers(jokers):
    assert Counter(new_game("romme", jokers=jokers).rules.pack)[JOKER] == jokers


@pytest.mark.parametrize("value", [10, 50])
def test_joker_value_counts_in_the_hand_but_not_in_an_opening(value):
    assert outcome(go_out("JK 2C", joker_value=value)) == (0, (0, value + 2))
    assert not listed(drawn("KS KH JK", joker_value=value), "meld")


@pytest.mark.parametrize(
    "option", [{"jokers": 7}, {"joker_value": 9}, {"joker_value": 51}, {"opening": 101}, {"unopened": 50}]
)
def test_a_value_out_of_range_is_refused(option):
    with pytest.raises(SetupError, match=next(iter(option))):
        new_game("romme", **option)


def test_the_top_discard_is_free_before_the_opening():
    assert play(romme("KS 2C", "9C", discard="7H"), "draw discard", "discard KS").turn == 1


def strict(hand, discard, **more):
    return romme(hand, "9C", discard=discard, top_discard="after_opening", **more)


def test_after_opening_bars_a_discard_that_does_not_open():
    refuse(strict("KS KD 2C", "KC"), "draw discard", "only to open")
    refuse(strict("2C 5H", "JK"), "draw discard", "only to open")


def test_after_opening_bars_a_discard_that_has_no_part_in_the_opening():
    refuse(strict("TH JH QH KH 2C", "7S"), "draw discard", "only to open")
    refuse(strict("TH JH QH KH 2C", "8S", melds=[(1, "5S 6S 7S")]), "draw discard", "only to open")


def test_after_opening_bars_a_discard_whose_opening_would_leave_no_discard():
    refuse(strict("TH JH QH", "KH"), "draw discard", "only to open")


def test_after_opening_makes_the_taker_open_with_the_card():
    game = play(strict("TH JH QH KH 4S 4D 2C", "4C"), "draw discard")
    assert listed(game) == listed(game, "meld") != set()
    assert all("4C" in move for move in listed(game))
    refuse(game, "discard 2C", "First put the 4♣")
    refuse(game, "meld TH JH QH KH", "must be in these")
    assert play(game, "meld TH JH QH KH / 4S 4D 4C", "discard 2C").turn == 1


def test_after_opening_takes_a_joker_to_open_with():
    game = play(strict("TH JH QH KH 2C", "JK"), "draw discard")
    refuse(game, "meld TH JH QH KH", "must be in these")
    assert play(game, "meld TH JH QH KH JK=AH", "discard 2C").hand_result.winner == 0


def test_after_opening_leaves_a_player_who_has_opened_free():
    assert play(strict("KS 2C", "7H", melds=OPENED), "draw discard", "discard KS").turn == 1


def test_unopened_100_is_paid_instead_of_the_cards():
    dear = "JK JK JK JK JK AS"
    assert outcome(go_out("2C", "3C", dear, melds=BOTH_OPENED, unopened=100)) == (0, (0, 2, 100, 100))
    assert outcome(go_out("2C", unopened="100")) == (0, (0, 100))


def test_unopened_100_is_doubled_by_a_rummy():
    assert outcome(go_rummy("2C", unopened=100)) == (0, (0, 200))


def test_unopened_100_is_paid_when_nobody_wins():
    assert outcome(run_out(melds=OPENED, unopened=100)) == (None, (30, 100))


def test_rummy_bonus_none():
    assert outcome(go_rummy("AH 5C", rummy_bonus="none")) == (0, (0, 16))
