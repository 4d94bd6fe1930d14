"""Conquian: each rule and each option, from a position."""

import pytest

from rummy import from_position, new_game
from tests.engine.playing import cards, held, listed, outcome, pile, play, refuse, table

EIGHT_DOWN = [(0, "AS 2S 3S 4S"), (0, "QS QH QD QC")]
TEN_DOWN = ["AS 2S 3S", "4S 5S 6S", "QS QH QD QC"]


def conquian(*hands, stock="2D 3D 4D", **more):
    return from_position("conquian", hands, stock=stock, **more)


def win(other, **options):
    """Seat 0 takes its eleventh card."""
    game = conquian("5H 6H", other, discard="7H", melds=EIGHT_DOWN, **options)
    return play(game, "take AS 2S 3S 4S / QS QH QD QC / 5H 6H 7H")


@pytest.mark.parametrize(("options", "each"), [({}, 10), ({"hand_size": 9}, 9), ({"hand_size": 8}, 8)])
def test_a_hand_starts_with_a_card_turned_up_for_the_leader(options, each):
    game = new_game("conquian", seed=1, **options)
    view = game.view(0)
    assert (view.hand_sizes, view.stock_size, view.turn) == ((each, each), 40 - 2 * each - 1, 0)
    assert play(game, "pass").view(1).discard == view.discard  # it was the leader's own, so it is handed on


@pytest.mark.parametrize("card", ["8H", "9S", "TD", "JK"])
def test_the_pack_has_no_8_9_or_10(card):
    with pytest.raises(ValueError, match="pack"):
        conquian(card, "2C")


def test_the_7_is_next_to_the_jack():
    assert table(play(conquian("6H JH KC", "2C", discard="7H"), "take 6H 7H JH")) == ["6H 7H JH"]


def test_the_ace_is_low():
    game = conquian("QH KH 2H 3H", "2C", discard="AH")
    refuse(game, "take QH KH AH", "ace is low")
    game.play("take AH 2H 3H")


def test_an_offered_card_never_enters_a_hand():
    game = conquian("5H 6H KS KH KD", "2C", discard="7H")
    for move in ("draw discard", "draw stock", "meld KS KH KD"):
        refuse(game, move, "never draw")
    refuse(game, "discard KS", "First use the 7♥")
    refuse(game, "take KS KH KD", "7♥")


def test_after_a_take_the_discard_is_offered_to_the_opponent():
    game = play(conquian("5H 6H KC AC", "KS KH 2C", discard="7H"), "take 5H 6H 7H")
    assert (game.turn, listed(game)) == (0, {"discard KC", "discard AC"})
    game.play("discard KC")
    assert (game.turn, listed(game)) == (1, {"take KS KH KC", "pass"})
    assert table(play(game, "take KS KH KC")) == ["5H 6H 7H", "KS KH KC"]


def test_a_take_may_lay_other_melds_from_the_hand():
    game = play(conquian("5H 6H KS KH KD AC", "2C", discard="7H"), "take 5H 6H 7H / KS KH KD")
    assert held(game, 0) == cards("AC")


def test_a_take_may_rearrange_the_players_own_melds():
    game = conquian("7S AC", "2C", discard="7D", melds=[(0, "4H 5H 6H 7H")])
    assert table(play(game, "take 4H 5H 6H / 7S 7H 7D")) == ["4H 5H 6H", "7S 7H 7D"]


def test_every_meld_stays_valid_and_no_card_leaves_the_table():
    game = conquian("7S 7C AC", "2C", discard="7D", melds=[(0, "5H 6H 7H")])
    refuse(game, "take 5H 6H / 7S 7H 7D", "three")
    refuse(game, "take 7S 7H 7D", "table")
    refuse(game, "take 7S 7D 7C", "table")
    game.play("take 5H 6H 7H / 7S 7D 7C")


def test_the_opponents_melds_are_not_yours_to_use():
    game = conquian("7S AC", "2C", discard="7D", melds=[(1, "4H 5H 6H 7H")])
    refuse(game, "take 7S 7H 7D", "7♥")


def test_passing_the_opponents_card_turns_up_one_of_your_own():
    game = play(conquian("5H 6H 3D 4D KC", "2C", stock="2D JD", discard="7H"), "pass")
    assert (game.turn, pile(game), game.view(0).stock_size) == (0, "2D", 1)
    refuse(game, "take 5H 6H 7H", "7♥|2♦")  # face down for good
    game.play("take 2D 3D 4D")


def test_passing_your_own_card_offers_it_to_the_opponent():
    game = conquian("KC", "3D 4D AC", stock="2D JD")
    assert (game.turn, pile(game)) == (0, "2D")  # with no discard, the stock's top card is turned
    game.play("pass")
    assert (game.turn, pile(game), listed(game)) == (1, "2D", {"take 2D 3D 4D", "pass"})
    game.play("pass")
    assert (game.turn, pile(game)) == (1, "JD")


def test_a_forced_offer_must_be_accepted_with_nothing_added_and_then_a_discard():
    game = play(conquian("KC", "JH AC", discard="7H", melds=[(1, "4H 5H 6H")]), "force")
    assert (table(game), game.turn, listed(game)) == (["4H 5H 6H 7H"], 1, {"discard JH", "discard AC"})
    refuse(game, "take 4H 5H 6H 7H JH", "(?i)discard")
    refuse(game, "pass", "(?i)discard")
    assert (play(game, "discard AC").turn, pile(game)) == (0, "AC")


def test_a_discard_may_be_forced():
    game = play(conquian("KS KH 7H 2C", "JH AC", discard="KD", melds=[(1, "4H 5H 6H")]), "take KS KH KD")
    refuse(game, "force 2C", "2♣")
    game.play("force 7H")
    assert (game.turn, held(game, 0), listed(game)) == (1, cards("2C"), {"discard JH", "discard AC"})
    assert "4H 5H 6H 7H" in table(game)


def test_only_a_card_that_fits_the_opponents_meld_is_forced():
    refuse(conquian("KC", "AC", discard="JH", melds=[(1, "4H 5H 6H")]), "force", "J♥")
    refuse(conquian("KC", "AC", discard="7H", melds=[(0, "4H 5H 6H")]), "force on 1", "7♥|opponent")
    refuse(conquian("7H", "AC", discard="KD", melds=[(1, "4H 5H 6H")]), "force 7H", "First use the K♦")


def test_the_meld_for_a_force_is_the_players_choice():
    game = conquian("KC", "AC", discard="7H", melds=[(1, "4H 5H 6H"), (1, "7S 7D 7C")])
    assert {str(move) for move in refuse(game, "force", "more than one").moves} == {
        "force on 1",
        "force on 2",
    }
    assert table(play(game, "force on 2"))[0] == "4H 5H 6H"


def test_a_forced_eleventh_card_wins():
    game = conquian("KC 2C", "", discard="7S", melds=[(1, meld) for meld in TEN_DOWN])
    assert outcome(play(game, "force")) == (1, (0, 12))


def test_forcing_can_be_switched_off():
    refuse(conquian("KC", "AC", discard="7H", melds=[(1, "4H 5H 6H")], forcing="no"), "force", "(?i)forc")


def test_a_run_has_at_most_eight_cards():
    eight = "AH 2H 3H 4H 5H 6H 7H JH"
    game = conquian("KC AC", "2C", discard="QH", melds=[(0, eight)])
    refuse(game, f"take {eight} QH", "at most 8")
    game.play("take AH 2H 3H 4H 5H 6H / 7H JH QH")
    refuse(conquian("KC", "2C", discard="QH", melds=[(1, eight)]), "force", "Q♥|at most 8")


def test_ten_cards_on_the_table_and_none_in_the_hand_is_not_a_win():
    game = conquian(
        "QS QH QD KC", "2C", stock="2D 7S 3D", discard="QC", melds=[(0, meld) for meld in TEN_DOWN[:2]]
    )
    play(game, "take " + " / ".join(TEN_DOWN), "discard KC")
    assert (game.hand_result, held(game, 0)) == (None, [])
    play(game, "pass", "pass", "pass")
    assert outcome(play(game, "take AS 2S 3S 4S 5S 6S 7S / QS QH QD QC")) == (0, (2, 0))


@pytest.mark.parametrize(("size", "down"), [(9, ["AS 2S 3S", "QS QH QD QC"]), (8, ["AS 2S 3S", "QS QH QD"])])
def test_a_complete_hand_is_one_card_more_than_the_deal(size, down):
    game = conquian("5H 6H", "2C", discard="7H", melds=[(0, meld) for meld in down], hand_size=size)
    assert play(game, "take 5H 6H 7H / " + " / ".join(down)).hand_result.winner == 0


def test_the_hand_is_a_tie_when_a_card_must_be_turned_and_the_stock_is_empty():
    game = play(conquian("KC", "2C", stock="2D"), "pass")
    assert game.hand_result is None
    assert outcome(play(game, "pass")) == (None, (0, 0))


def test_the_winner_scores_the_opponents_unmelded_cards():
    assert outcome(win("AC 7C JC KD")) == (0, (28, 0))
    assert outcome(win("KS KH KD")) == (0, (30, 0))


def test_the_winner_scores_at_least_one():
    assert outcome(win("")) == (0, (1, 0))


def test_a_stake_is_one_and_one_more_for_each_tie_just_before():
    assert outcome(win("KD", scoring="stake")) == (0, (1, 0))
    game = new_game("conquian", seed=1, scoring="stake", target=50)
    wanted, ties = [None, None, "win", "win", None, "win"], 0
    while wanted:
        while game.hand_result is None:
            moves = [move for move in game.legal_moves() if not str(move).startswith("force")]
            game.play(max(moves, key=lambda move: len(str(move))) if wanted[0] else "pass")
        if game.hand_result.winner is None:
            ties += 1
        else:
            assert sum(game.hand_result.points) == 1 + ties
            ties = 0
        if (game.hand_result.winner is None) == (wanted[0] is None):
            wanted.pop(0)
        game.play("deal")


@pytest.mark.parametrize(
    ("before", "options", "over"),
    [(89, {}, False), (90, {}, True), (3, {"scoring": "stake"}, False), (4, {"scoring": "stake"}, True)],
)
def test_the_target_is_100_for_cards_and_5_for_stakes(before, options, over):
    assert win("KD", scores=[before, 0], **options).winners == ((0,) if over else ())


def test_a_take_never_lays_more_than_a_complete_hand():
    game = conquian("5H 6H JH", "2C", discard="7H", melds=EIGHT_DOWN)
    assert max(len(move.split()) - move.count("/") - 1 for move in listed(game, "take")) == 11
    refuse(game, "take AS 2S 3S 4S / QS QH QD QC / 5H 6H 7H JH", "exactly 11")
