"""Positions in which the bots must open, swap and call as a player would."""

import pytest

import rummy
from rummy import from_position
from tests.bots.tables import advice, play_turn

EVERY_LEVEL = pytest.mark.parametrize("level", rummy.LEVELS)
SOUND_LEVELS = pytest.mark.parametrize("level", ["casual", "expert"])
OPENINGS = pytest.mark.parametrize(
    ("variant", "options"),
    [("romme", {}), ("classic", {"opening": 40, "jokers": 2}), ("500", {"opening": 40})],
)
SWAPS = pytest.mark.parametrize(
    ("variant", "options"),
    [("romme", {}), ("classic", {"joker_swap": "yes", "jokers": 2}), ("500", {"joker_swap": "yes"})],
)
NEARLY_OUT = [(1, "8C 9C TC JC")]
THIRTEEN = "AS 4S 7S TS AH 3H 9H QH AD 5D 8D 3C 6C"


def drawn(game):
    game.play("draw stock")
    return game


def laid_by(game, seat):
    melds = game.view(0).melds
    return {
        str(card) for meld in melds for card, by in zip(meld.cards, meld.laid_by, strict=True) if by == seat
    }


# Openings


@EVERY_LEVEL
@OPENINGS
def test_two_melds_open_together_when_neither_is_enough(variant, options, level):
    hands = ["KS KH KD 4H 5H 6H 2S 9D", "3D"]
    game = drawn(from_position(variant, hands, "7S QC 7C", melds=NEARLY_OUT, **options))
    assert advice(game)[0].reason.render() == "That makes the 40 points that you need to open."
    play_turn(game, level)
    assert laid_by(game, 0) == {"KS", "KH", "KD", "4H", "5H", "6H"}


@EVERY_LEVEL
@OPENINGS
def test_a_meld_that_is_too_small_to_open_is_kept_whole(variant, options, level):
    game = drawn(from_position(variant, ["KS KH KD 2S 9D 5C", THIRTEEN], "7H 2D 4D", **options))
    assert advice(game)[0].reason.render().startswith("You cannot open yet: that takes 40 points.")
    (move,) = play_turn(game, level)
    assert move in {"discard 2S", "discard 9D", "discard 5C", "discard 7H"}


@SOUND_LEVELS
@OPENINGS
def test_the_discard_that_makes_the_opening_is_taken(variant, options, level):
    hands = ["KS KH KD 4H 5H 2S 9D", "3D"]
    game = from_position(variant, hands, "7S QC 7C", "6H", NEARLY_OUT, **options)
    assert play_turn(game, level)[0] == "draw discard"
    assert game.view(0).has_opened(0)


@SOUND_LEVELS
def test_a_high_pair_is_kept_for_the_opening_and_a_low_card_goes(level):
    game = drawn(from_position("romme", ["7H 8H 9H KS KD 2C", THIRTEEN], "5S", seed=1))
    assert play_turn(game, level) in (["discard 2C"], ["discard 5S"])


@EVERY_LEVEL
def test_a_discard_that_may_be_taken_only_to_open_is_opened_with(level):
    hands = ["KS KH KD QS QH QD 4H 5H 2S 9D", THIRTEEN]
    game = from_position("romme", hands, discard="6H", top_discard="after_opening", seed=1)
    game.play("draw discard")
    assert "6H" in play_turn(game, level)[0]


# Swaps


@EVERY_LEVEL
@SWAPS
def test_nobody_misses_a_way_out_through_a_swap(variant, options, level):
    melds = [(0, "KS KH KD KC"), (1, "7H JK 9H")]
    game = drawn(from_position(variant, ["8H 4C 5C", "3D 9S"], "QD AD", melds=melds, **options))
    assert play_turn(game, level)[0] == "swap 8H on 2"
    assert game.hand_result.winner == 0


@SOUND_LEVELS
@SWAPS
def test_a_freed_joker_takes_a_pair_onto_the_table(variant, options, level):
    melds = [(0, "KS KH KD KC"), (1, "7H JK 9H")]
    game = drawn(from_position(variant, ["8H JC JS 2S 5D", "3D"], "QD AD 6H TH", melds=melds, **options))
    assert advice(game)[0].reason.render() == "The 8♥ frees a wild card on the table."
    play_turn(game, level)
    assert {"JC", "JS", "JK"} <= laid_by(game, 0)


@SOUND_LEVELS
@SWAPS
def test_a_discard_that_frees_a_joker_is_taken(variant, options, level):
    melds = [(0, "KS KH KD KC"), (1, "7H JK 9H")]
    game = from_position(variant, ["JC JS 2S 5D 9C", "3D 9S 4C"], "QD AD", "8H", melds, **options)
    assert advice(game)[0].reason.render() == "The 8♥ frees a wild card on the table."
    assert play_turn(game, level)[0] == "draw discard"


@SWAPS
def test_the_expert_does_not_throw_the_card_that_a_joker_stands_for(variant, options):
    hands, melds = ["8H 2C", "3D 9S 4C 6S JD"], [(1, "7H JK 9H"), (1, "KS KH KD KC")]
    game = drawn(from_position(variant, hands, "QD AD", melds=melds, **options | {"opening": 40}))
    assert str(advice(game)[-1].move) == "discard 8H"


@EVERY_LEVEL
def test_a_wild_two_is_melded_as_a_joker_and_never_thrown(level):
    def turn(hand):
        game = drawn(from_position("classic", [hand, THIRTEEN], "4D 6D", wild_twos="yes"))
        return play_turn(game, level), game.hand_result

    assert turn("KS KH 2C")[1].winner == 0
    assert turn("KS 8H 2C")[0][-1] != "discard 2C"


# Calls


def offered(level, seed=1):
    game = from_position(
        "500", ["QC 4D 9S", "2S 5H", "3D 8H"], "AD 2D 6S", melds=NEARLY_OUT, call_rummy="yes"
    )
    drawn(game).play("discard QC")
    return str(rummy.make_bot(level, seed).choose(game.view(game.turn)))


def test_sound_players_always_call_rummy_and_a_beginner_sometimes_overlooks_it():
    assert {offered(level, seed) for level in ("casual", "expert") for seed in range(10)} == {"rummy on 1"}
    assert {offered("beginner", seed) for seed in range(20)} == {"rummy on 1", "pass"}


def test_the_expert_calls_where_the_card_makes_room_for_its_own():
    melds = [(0, "QS QH QD"), (2, "9C TC JC")]
    game = from_position("500", ["QC 4D 9S", "KC 5H", "3D 8H"], "AD 2D 6S", melds=melds, call_rummy="yes")
    drawn(game).play("discard QC")
    assert str(advice(game)[0].move) == "rummy on 2"


# Rommé's expert


def romme_turn(theirs, melds=(), **options):
    hands = ["KS KH KD 4H 5H 6H 8S 9S TS 2C 2D 7D JH", theirs]
    game = drawn(from_position("romme", hands, melds=melds, seed=1, **options))
    return advice(game)[0]


def test_romme_expert_holds_its_opening_for_a_rummy_until_it_is_threatened():
    assert "going out all at once scores double." in romme_turn(THIRTEEN).reason.render()
    assert romme_turn("3D", NEARLY_OUT).move.verb == "meld"


def test_romme_expert_promises_no_double_where_there_is_none():
    assert "double" not in romme_turn(THIRTEEN, rummy_bonus="none").reason.render()


def test_romme_expert_holds_back_less_gladly_where_never_opening_costs_100():
    def gain_of_holding(unopened):
        hands = ["KS KH KD 4H 5H 6H 2C 2D 7D", "3D 9S 4C 6S JD"]
        game = drawn(from_position("romme", hands, melds=NEARLY_OUT, seed=1, unopened=unopened))
        best = {choice.move.verb: choice.value for choice in reversed(advice(game))}
        return best["discard"] - best["meld"]

    assert gain_of_holding(100) < gain_of_holding("cards")


def test_romme_expert_keeps_a_spare_joker_until_it_may_be_caught_with_it():
    def lays_joker(theirs):
        melds = [(0, "4H 5H 6H 7H"), *NEARLY_OUT]
        game = drawn(from_position("romme", ["JK 2S 9D", theirs], "KH AD 3H QC", melds=melds))
        play_turn(game)
        return "JK" in laid_by(game, 0)

    assert not lays_joker("AS 4S 7S TS AH 9H QH 5D 8D")
    assert lays_joker("3D")
