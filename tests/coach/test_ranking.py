"""The top moves of a hint, and the order of puzzles."""

import pytest

import rummy
from rummy.bots import finish, rank
from rummy.cards import JOKER, format_cards, parse_card
from rummy.coach.ranking import is_close_call, ranking
from rummy.hand.moves import Discard
from web.coach.puzzle_order import next_key
from web.embed.answers import read_answers

THEIRS = "AC 2C 3C 4D 5D 6D TS TH TC 8C"


def drawn(variant, hand, card, discard, theirs=THEIRS, **more):
    game = rummy.from_position(
        variant, [hand, theirs], discard=discard, stock=f"{card} AH AD AS 2D 2H", **more
    )
    game.play("draw stock")
    return game


def ranked(game, played=None):
    view = game.view(0)
    return ranking(view, finish(rank(view)), played and Discard(parse_card(played)))


def of_discard(game, card):
    return next(each for each in ranked(game, card) if each.choice.move == Discard(parse_card(card)))


def test_the_top_three_come_with_their_costs_and_then_the_move_that_was_played():
    game = drawn("gin", "2S 3S 4S 9S 9D 9C 6H 7H JD KC", "QH", "5H")
    moves = ranked(game, "3S")
    assert [each.place for each in moves[:3]] == [1, 2, 3]
    assert (str(moves[3].choice.move), moves[3].place > 3) == ("discard 3S", True)
    assert moves[0].cost == 0 < moves[1].cost <= moves[2].cost < moves[3].cost
    assert len(ranked(game, str(moves[1].choice.move.card))) == 3


def test_an_out_is_live_only_while_it_is_unseen_and_its_partners_are_kept():
    game = drawn("gin", "2S 3S 4S 9S 9D 9C 6H 7H JD KC", "QH", "5H")
    assert format_cards(of_discard(game, "KC").outs) == "AS 5S 8H 9H"  # The 5♥ lies on the pile.
    assert format_cards(of_discard(game, "7H").outs) == "AS 5S 9H"


def test_a_discard_is_a_sure_danger_once_the_next_player_has_taken_its_partners():
    game = rummy.from_position(
        "classic", ["KS KD KH 2C 5D", "3H 7S 9D"], stock="4C 8S JC AH AD", discard="QC"
    )
    for move in ("draw stock", "discard KS", "draw discard", "discard 3H"):
        game.play(move)
    for move in ("draw stock", "discard KD", "draw discard", "discard 7S", "draw stock"):
        game.play(move)
    assert of_discard(game, "KH").danger == 1
    assert of_discard(game, "2C").danger < 0.05


def test_a_call_is_close_only_between_moves_of_about_one_value():
    close, plain = (
        drawn("gin", hand, "KH", "5C").view(0)
        for hand in ("2S 3S 4S 9S 9D 9C 3H 5H 7D KD", "2S 3S 4S 9S 9D 9C 3H 4H 5H 6H")
    )
    twins = finish(rank(close))[:2]
    assert is_close_call(close, [twins[0], twins[1]._replace(value=twins[0].value - 0.01)])
    assert not is_close_call(close, twins[:1])
    assert not is_close_call(plain, finish(rank(plain)))


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_every_out_is_unseen_and_melds_with_cards_that_are_kept(variant):
    game, bot, counted = rummy.new_game(variant, seed=4), rummy.make_bot("casual", seed=1), 0
    while game.hand_result is None and len(game.hands[0].moves) < 24:
        view, cards = game.view(game.turn), game.layout()
        hidden = [*cards.stock, *cards.hands[1 - view.seat]]
        for each in ranking(view, finish(rank(view))):
            move = each.choice.move
            for out in each.outs if isinstance(move, Discard) else ():
                kept = [*view.hand, out]
                kept.remove(move.card)
                assert each.outs.count(out) <= hidden.count(out)
                assert melds_with(game.rules.meld_rules(view.wild_rank), out, kept)
                counted += 1
        game.play(bot.choose(view))
    assert counted


def melds_with(rules, card, hand):
    ranks = {other.rank for other in hand if other is not JOKER and other.suit == card.suit}
    in_runs = any(card.rank in span and ranks >= set(span) for span in rules.spans(rules.shortest_run))
    return in_runs or sum(other.rank == card.rank for other in hand) >= 3


def test_puzzles_go_from_new_to_missed_to_solved_with_own_mistakes_in_turn():
    own, bank, tried, served = ["m1", "m2", "m3"], ["a", "b", "c"], {"a": True, "m2": False}, []
    for _ in range(8):
        served.append(next_key(own, bank, tried, served))
    assert served == ["m1", "b", "m3", "c", "m2", "a", "m1", "b"]
    assert next_key([], [], {}, []) is None


def test_an_author_s_answers_are_moves_or_cards_and_must_be_legal():
    game = drawn("classic", "5S 6S 7S KD", "8D", "2C", theirs="KS QH 4C")
    assert list(map(str, read_answers(game, " k♦ ; meld 7S 5S 6S;"))) == ["discard KD", "meld 5S 6S 7S"]
    assert len(game.hands[0].moves) == 1
    for text, words in (("9H", "9♥"), ("dance", "dance"), ("KD;" * 11, "at most 10")):
        with pytest.raises(rummy.RummyError, match=words):
            read_answers(game, text)
