"""The Gin bots: positions with one right answer, what the expert infers, and its parts."""

import json
import random
from dataclasses import replace

import pytest

from rummy import LEVELS, from_position, make_bot, min_deadwood, new_game, rules_of
from rummy.bots import finish, rank
from rummy.cards import PACK, parse_card, parse_cards
from rummy.games.gin.bots.features import beliefs_of, hand_features, move_features, setting_features
from rummy.games.gin.bots.gin_memory import as_in_training, recall, stakes_of
from rummy.games.gin.bots.hand_masks import loose_cards, meld_makers, points
from rummy.games.gin.bots.inference import CLUES
from rummy.games.gin.bots.network import POINTS_PER_UNIT, SCALE, WEIGHTS, clue_factors, predict
from rummy.games.gin.moves import Knock
from rummy.hand.moves import Discard
from rummy.hand.view import Phase
from rummy.solver.masks import cards_of, mask_of
from tests.bench.gin_rivals import OpenSpielSimple, RLCardRule

OTHER = "2D 4D 6D 8D TD QD 3C 5C 7C 9C"
NINE_MELDED = "AS 2S 3S 7H 8H 9H KS KH KD"


def position(hand, draws=None, discard="JC", other=OTHER, **more):
    """Seat 0 is to move, with a whole stock. Given `draws`, it has just drawn that card."""
    named = parse_cards(f"{hand} {other} {discard} {draws or ''}")
    stock = " ".join([draws or "", *(str(card) for card in PACK if card not in named)])
    game = from_position("gin", [hand, other], stock=stock, discard=discard, **more)
    if draws:
        game.play("draw stock")
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)


def choices(game):
    return finish(rank(game.view(game.turn)))


def moves_of(level, game):
    return {str(make_bot(level, seed).choose(game.view(game.turn))) for seed in range(20)}


def views(seed, **options):
    game, bots = new_game("gin", seed=seed, **options), [make_bot("expert", 0), make_bot("beginner", seed)]
    while game.hand_result is None:
        view = game.view(game.turn)
        yield view
        game.play(bots[game.turn].choose(view))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"knock": 0}, {"gin_bonus": 0, "undercut_bonus": 500}])
def test_a_bot_that_holds_gin_ends_the_hand(level, options):
    assert moves_of(level, position(f"{NINE_MELDED} 5H", draws="4S", **options)) == {"knock 5H"}


@pytest.mark.parametrize("level", LEVELS)
def test_big_gin_is_shown_unless_plain_gin_pays_more(level):
    hand = f"{NINE_MELDED} 4S"
    assert moves_of(level, position(hand, draws="TH")) == {"knock"}
    for options in ({"big_gin": 0}, {"big_gin": 10}):
        game = position(hand, draws="TH", **options)
        game.play(make_bot(level, 1).choose(game.view(0)))
        assert game.hand_result.points == (min_deadwood(OTHER) + 25, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_card_that_makes_gin_is_taken(level):
    assert moves_of(level, position(f"{NINE_MELDED} 5H", discard="KC")) == {"draw discard"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_dealt_as_gin_is_not_spoiled_by_the_upcard(level):
    assert moves_of(level, position(f"{NINE_MELDED} 4S", discard="AC")) == {"draw stock"}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_breaks_a_meld_while_it_has_loose_cards(level):
    thrown = moves_of(level, position("7H 8H 9H KS KH KD 2S 5S 9S 4H", draws="QC"))
    assert thrown <= {f"discard {card}" for card in ("2S", "5S", "9S", "4H", "QC")}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["KS", "KS 9H", "AS 2S 4S 5S 7S 8S TS JS KS AH 2H 4H 5H 7H 8H TH JH KH"])
def test_puzzles_with_odd_hands_are_played_to_the_end(level, hand):
    game = position(hand)
    while game.hand_result is None:
        game.play(make_bot(level, 1).choose(game.view(game.turn)))
    assert game.legal_moves() or game.is_over


SEVEN = {"hand_size": 7, "other": "2D 4D 6D 8D TD QD 3C"}


@pytest.mark.parametrize("level", LEVELS)
def test_with_seven_cards_every_level_takes_gin_and_big_gin(level):
    assert moves_of(level, position("AS 2S 3S 7H 8H 9H KS", discard="4S", **SEVEN)) == {"draw discard"}
    assert moves_of(level, position("AS 2S 3S 7H 8H 9H KS", draws="4S", **SEVEN)) == {"knock KS"}
    assert moves_of(level, position("AS 2S 3S 7H 8H 9H TH", draws="4S", **SEVEN)) == {"knock"}


def test_the_expert_knows_that_the_other_hand_has_seven_cards():
    game = position("AS 2S 3S 7H 8H 9H KS", **SEVEN)
    assert sum(beliefs_of(recall(game.view(0), game.rules), clue_factors()).held) == pytest.approx(7, abs=0.1)


@pytest.mark.parametrize(("stock", "shown"), [(37, 17), (20, 8), (7, 7), (3, 3)])
def test_seven_cards_are_shown_to_the_network_as_a_later_stage_with_the_same_end(stock, shown):
    game = position("AS 2S 3S 7H 8H 9H KS", **SEVEN)
    memory = recall(game.view(0), game.rules)._replace(stock_size=stock)
    assert as_in_training(memory).stock_size == shown
    assert as_in_training(memory._replace(hand_size=10)).stock_size == stock


def test_the_beginner_keeps_a_high_pair_that_the_casual_player_breaks():
    game = position("AS 2S 3S 7H 8H 9H KS KH 4C 6S", draws="2H")
    assert moves_of("casual", game) <= {"discard KS", "discard KH"}
    assert "discard 6S" in moves_of("beginner", game)


def test_the_expert_keeps_a_live_pair_and_breaks_a_dead_one():
    for dead, thrown in (("QH QC", "QS QD"), ("KD KC", "KS KH")):
        other = f"{dead} 2D 4D 6D 8D 3C 5C 7C 9C"
        game = position("AS 2S 3S 7H 8H 9H KS KH QS QD", discard="5H", other=other, turn=1)
        first, second = dead.split()
        for card in (first, second):
            play(game, "draw stock", f"discard {card}", "draw stock")
            if card == first:
                game.play(f"discard {game.view(0).hand[-1]}")
        values = {str(choice.move): choice.value for choice in choices(game)}
        best = max(("KS", "KH", "QS", "QD"), key=lambda card: values[f"discard {card}"])
        assert best in thrown.split()


def test_a_taken_card_makes_its_rank_likelier():
    def chance_of_jack(*moves):
        game = position("AS 2S 3S 7H 8H 9H KS KH 4C 6S", turn=1)
        play(game, *moves)
        beliefs = beliefs_of(recall(game.view(0), game.rules), clue_factors())
        assert sum(beliefs.held) == pytest.approx(10, abs=0.1)
        return beliefs.held[parse_card("JH")]

    assert chance_of_jack("draw discard", "discard 9C") > 1.5 * chance_of_jack("draw stock", "discard 9C")


def test_the_expert_does_not_feed_a_known_pair():
    game = position("AS 2S 3S 7H 8H 9H JH JS 4C KH", discard="JC", turn=1)
    play(
        game,
        "draw discard",
        "discard 9C",
        "draw stock",
        "discard JS",
        "draw discard",
        "discard 8D",
        "draw stock",
    )
    values = {str(choice.move): choice.value for choice in choices(game)}
    assert values["discard KH"] > values["discard JH"] + 1


def test_the_expert_waits_for_gin_unless_a_knock_wins_the_match():
    hand = "3S 4S 5S 7H 8H 9H JS JH JD AH"
    waiting = choices(position(hand, draws="KC"))[0]
    assert isinstance(waiting.move, Discard)
    assert "Don't knock yet: you can still make gin with 2♠, 6♠, 6♥, 10♥." in waiting.reason.render()
    assert str(choices(position(hand, draws="KC", scores=[97, 60]))[0].move) == "knock KC"


def test_the_expert_knocks_sooner_against_a_player_who_wins_only_by_gin():
    view = position("3S 4S 5S 7H 8H 9H JS JH JD 2H", draws="KC", scores=[30, 60]).view(0)

    def gain_from_knocking(*sheet):
        values = {str(choice.move): choice.value for choice in finish(rank(replace(view, sheet=sheet)))}
        return values["knock KC"] - values["discard KC"]

    knocker = gain_from_knocking((30, 0), (0, 15), (0, 15), (0, 15), (0, 15))
    assert gain_from_knocking((15, 0), (15, 0), (0, 30), (0, 30)) > knocker


def test_needs_follow_the_target_the_last_hand_and_doubling():
    def needs(discard="JC", **options):
        game = position(f"{NINE_MELDED} 5H", discard=discard, scores=[40, 70], **options)
        stakes = stakes_of(game.view(0), game.rules)
        return stakes.own_need, stakes.their_need

    assert needs() == (60, 30)
    assert needs(target=500) == (100, 100)
    assert needs(discard="JS", spades_double="yes") == (30, 15)
    view = position(f"{NINE_MELDED} 5H", scores=[40, 70], max_hands=3).view(0)
    assert stakes_of(replace(view, hand_number=3), rules_of(view))[3:5] == (31, 1)


@pytest.mark.parametrize("options", [{}, {"knock": "upcard", "spades_double": "yes"}])
def test_every_move_is_ranked_with_a_reason_that_is_true(options):
    for view in (view for seed in range(6) for view in views(seed, **options)):
        ranked, seen = finish(rank(view)), {card for event in view.history for card in event.cards}
        assert sorted(map(str, view.legal_moves)) == sorted(str(choice.move) for choice in ranked)
        for choice in ranked:
            said = dict(choice.reason.values)
            assert "{" not in choice.reason.render() and "" not in said.values()
            assert set(choice.cards) <= {*view.hand, *view.discard}
            assert not set(parse_cards(said.get("outs", ""))) & {*seen, *view.hand}
            if "points" in said and view.phase is Phase.PLAY:
                assert said["points"] == min_deadwood(set(view.hand) - {choice.move.card})
            if "Don't knock" in choice.reason.text:
                assert any(isinstance(move, Knock) for move in view.legal_moves)


def test_loose_cards_agree_with_the_solver():
    luck = random.Random(1)
    crowded = [card for card in PACK if 7 <= card.rank <= 11]
    for pack in [PACK, crowded] * 500:
        hand = luck.sample(pack, 11)
        assert points(loose_cards(mask_of(hand))) == min_deadwood(hand)


def test_meld_makers_stop_at_the_ends_of_a_suit():
    makers = meld_makers(mask_of(parse_cards("QS KS AH 2H 5D 7D 9C 9D")))
    assert set(cards_of(makers)) == set(parse_cards("JS 3H 6D 8D 9S 9H"))


def test_the_packed_network_agrees_with_plain_arithmetic():
    layers = json.loads(WEIGHTS.read_text())["layers"]
    for view in list(views(1))[::5]:
        beliefs = beliefs_of(recall(view, rules_of(view)), clue_factors())
        hand, offer = mask_of(view.hand[:10]), move_features(beliefs, view.hand[-1], False, False)
        values = features = setting_features(beliefs) + hand_features(beliefs, hand) + offer
        for rows in layers:
            columns = zip(*rows, strict=True)
            sums = [
                sum(w * x for w, x in zip(column, [*values, 1], strict=True)) / SCALE for column in columns
            ]
            values = [max(total, 0) for total in sums]
        assert predict(features) == pytest.approx([total * POINTS_PER_UNIT for total in sums], abs=0.3)


def test_the_weights_are_small_and_whole():
    assert WEIGHTS.stat().st_size < 120_000
    assert len(clue_factors()) == CLUES


def test_openspiel_is_shown_our_cards_and_answers_in_our_moves():
    rival = OpenSpielSimple()
    hand = "AS 2S 3S 7H 8H 9H KS KD 4C 6S"
    assert str(rival.choose(position(hand, discard="KC").view(0))) == "draw discard"
    assert str(rival.choose(position(hand, discard="JC").view(0))) == "draw stock"
    assert str(rival.choose(position(hand, draws="KH").view(0))) == "knock 6S"
    assert str(rival.choose(position(hand.replace("KD", "5H"), draws="JH").view(0))) == "discard KS"


def test_rlcard_is_shown_our_cards_and_answers_in_our_moves():
    rival = RLCardRule(seed=1)
    assert str(rival.choose(position("AS 2S 3S 7H 8H 9H KS 5H 4C 6S", draws="9S").view(0))) == "discard KS"
    assert str(rival.choose(position(f"{NINE_MELDED} 5H", draws="4S").view(0))) == "knock 5H"
