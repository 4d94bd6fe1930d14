"""Cards and moves as people and other programs write them, and what is too unclear to read."""

import random
import unicodedata

import pytest

from rummy import (
    InvalidMoveError,
    RummyError,
    SetupError,
    from_position,
    min_deadwood,
    new_game,
    parse_card,
    parse_cards,
    parse_move,
)
from rummy.cards import PACK, format_cards
from rummy.cli.text import arrangement_text
from tests.engine.playing import cards, held, play, refuse, table


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[4H 5H 6H]", "4H 5H 6H"),
        ("[JK=6H 7H 8H] [9S JK=9 9D] KS", "JK 7H 8H 9S JK 9D KS"),
        ("['4H', \"5h\"] (KS, 3C)", "4H 5H KS 3C"),
        ("♠A ♥10 dq", "AS TH QD"),
        ("6s7s8s 9♥10♥J♥ ♣2♣3", "6S 7S 8S 9H TH JH 2C 3C"),
        ("jsjkks", "JS JK KS"),
        ("9 ♥ 10 ♥\ufe0f J h", "9H TH JH"),
        ("♥ 9, ♠ A", "9H AS"),
        ("3♥-4♥-5♥", "3H 4H 5H"),
        ("3 ♥ – 4 ♥ — 5 ♥", "3H 4H 5H"),
        ("3H-4H KS-AS 7C-7D 9D-9D", "3H 4H KS AS 7C 7D 9D 9D"),
        ("PJ pj Joker 🃏\ufe0f 🂿 🃟", "JK JK JK JK JK JK"),
        ("🂡🂻 🃝,🃎", "AS JH QC KD"),
        ("7\ufe0f\u20e3♦\ufe0f \u200b8♢\ufe0e ❤\ufe0fK", "7D 8D KH"),
        ("Queen of Hearts, 10 spades", "QH TS"),
        ("4H 5H 6H / QS | KD", "4H 5H 6H QS KD"),
        ("[]", ""),
    ],
)
def test_cards_are_read_as_they_are_written(written, meant):
    assert format_cards(parse_cards(written)) == meant


def test_every_unicode_card_is_the_card_of_its_name():
    names = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
    for card in PACK:
        name = f"{names.split()[card.rank - 1]} OF {card.suit.name}"
        assert parse_card(unicodedata.lookup(f"PLAYING CARD {name}")) is parse_card(name) is card


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("3♥-7♥", "“3H-7H” may be two cards or a whole run"),
        ("QS-AS", "whole run"),
        ("3-4-5♥", "“3” is not a card"),
        ("3 4 5 ♥", "“3” is not a card"),
        ("♠AK♥", "“♠AK♥” is not a card"),
        ("♠ A K ♥", "which suit goes with which rank"),
        ("J K", "“J” is not a card"),
        ("KJ", "“KJ” is not a card"),
        ("7H ♥", "“♥” is not a card"),
        ("6s7s8", "“6s7s8” is not a card"),
        ("\N{PLAYING CARD KNIGHT OF HEARTS}", "not a card"),
        ("\N{PLAYING CARD BACK}", "not a card"),
        ("7H=8H", "Only a joker"),
        ("JK=7H=8H", "Only a joker"),
        ("JK=", "not a card"),
        ("=7H", "not a card"),
    ],
)
def test_unclear_cards_are_refused_with_the_cause(written, cause):
    with pytest.raises(RummyError, match=cause):
        parse_cards(written)


def test_any_jumble_is_read_or_refused():
    dice, pieces = random.Random(1), [*"7TJKAH♥S-=[]/, 🂡\ufe0f", "JK", "10", "of", " "]
    read = 0
    for _ in range(5000):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 6)))
        try:
            move = parse_move(dice.choice(["meld ", "take ", "declare KS: ", "draw discard "]) + text)
        except InvalidMoveError as error:
            assert str(error)
        else:
            read += 1
            assert parse_move(str(move)) == move
    assert read > 50


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lay off 9 ♥ on 2", "layoff 9H on 2"),
        ("Lay-off [9H] onto meld 2", "layoff 9H on 2"),
        ("take discard", "draw discard"),
        ("Take the discard 7 ♥#2", "draw discard 7H#2"),
        ("draw from the stock", "draw stock"),
        ("discard ♠K", "discard KS"),
        ("knock 🂮", "knock KS"),
        ("meld [7H 8H PJ = ♥9]", "meld 7H 8H JK=9H"),
        ("meld jk=6s7s8s", "meld JK=6S 7S 8S"),
        ("meld [2H] [3H] [4H] [5H] [6H] [7H]", "meld 2H 3H 4H 5H 6H 7H"),
        ("meld 2H 3H 4H, 5H 6H 7H", "meld 2H 3H 4H 5H 6H 7H"),
        ("take [5H 6H 7H] [QS QD QC]", "take 5H 6H 7H / QS QD QC"),
        ("take [5H] [6H] [7H] / [QS] [QD] [QC]", "take 5H 6H 7H / QS QD QC"),
        ("declare KS: [AH 2H 3H] [JK=4S 5S 6S] 9C 9D", "declare KS: AH 2H 3H / JK 5S 6S / 9C 9D"),
        ("declare KS: A♥-2♥-3♥ 4s5s6s 9C 9D 9H", "declare KS: AH 2H 3H / 4S 5S 6S / 9C 9D 9H"),
        ("declare KS: AH 2H 3H, 4S 5S 6S", "declare KS: AH 2H 3H / 4S 5S 6S"),
        ("declare KS: AH, 2H, 3H, 4S", "declare KS: AH 2H 3H 4S"),
    ],
)
def test_moves_are_read_as_they_are_written(typed, meant):
    assert str(parse_move(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("layoff [2H 3H 4H] [5H 6H 7H]", "several melds"),
        ("layoff 2h3h4h 5h6h7h", "several melds"),
        ("draw pile", "draw stock, draw discard"),
        ("draw discard 7H8H", "not a card"),
        ("discard 7H8H", "discard KS"),
    ],
)
def test_an_unclear_move_is_refused_with_the_cause(typed, cause):
    with pytest.raises(InvalidMoveError, match=cause):
        parse_move(typed)


def test_positions_and_the_solver_take_the_same_spellings():
    game = from_position("500", ["6s7s8s PJ", ["♠A", "9 ♥"]], discard="🃞", melds=[(1, "[3♥-4♥-5♥]")])
    assert (held(game, 0), held(game, 1), table(game)) == (cards("6S 7S 8S JK"), cards("AS 9H"), ["3H 4H 5H"])
    assert min_deadwood("[6s7s8s] 9 ♥") == 9


def test_a_hand_as_the_terminal_prints_it_reads_back():
    for seed in range(20):
        game = new_game("500", seed=seed)
        hand = game.view(0).hand
        assert cards(arrangement_text(game.rules.arrange(hand))) == sorted(hand)


def test_a_card_that_the_pack_lacks_is_said_to_be_so():
    conquian = from_position("conquian", ["6H 7H JS", "2C"], discard="JH")
    for move in ("take TH JH QH", "discard 10♥", "force TH"):
        refuse(conquian, move, "This game's pack has no 10♥")
    gin = play(from_position("gin", ["6H 7H", "2C"]), "draw stock")
    for move in ("discard JK", "knock PJ"):
        refuse(gin, move, "This game's pack has no Joker")
    for position in ({"stock": "8C"}, {"discard": "8C"}, {"melds": [(0, "6C 7C 8C")]}):
        with pytest.raises(SetupError, match="This game's pack has no 8♣"):
            from_position("conquian", ["6H", "2C"], **position)
