"""Positions in which a level must show the skill that it is said to have."""

import pytest

import rummy
from rummy import from_position
from tests.bots.tables import advice, play_turn, turns

TEN_CARDS = "2D 4D 6D 8D TD 2C 4C 6C 8C TC"


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("level", rummy.LEVELS)
@pytest.mark.parametrize(
    ("variant", "hand", "options"),
    [
        ("classic", "5H 5S 5D 6H KC", {}),
        ("classic", "7S 8S JK 5H 6H", {"jokers": 1}),
        ("classic", "7S 8S 9S TS 5H", {"going_out": "discard"}),
        ("classic", "7S 8S 9S TS 5H", {"going_out": "float"}),
        ("500", "5H JK 7H 9S 9D", {}),
    ],
)
def test_nobody_misses_a_way_out(level, variant, hand, options):
    drawn = "5C" if hand.startswith("5H 5S") else "JS" if "TS" in hand else "9C"
    game = from_position(variant, [hand, "KD QC"], stock=f"{drawn} AD", melds=[(0, "2H 3H 4H")], **options)
    play_turn(game, level)
    assert game.hand_result.winner == 0


@pytest.mark.parametrize("variant", ["classic", "500", "indian", "romme"])
def test_beginner_never_throws_a_wild_card(variant):
    options = {"jokers": 2} if variant == "classic" else {}
    for seed in range(6):
        game = rummy.new_game(variant, seed=seed, **options)
        for view, move in turns(game, [rummy.make_bot("beginner", seed)] * 2):
            is_wild = game.rules.meld_rules(view.wild_rank).is_wild
            if str(move).startswith("discard") and is_wild(move.card):
                assert all(is_wild(card) or card == view.barred for card in view.hand)


def test_beginner_holds_high_cards_and_casual_sheds_them():
    def discards(level):
        games = [from_position("classic", ["2S 5H KD", TEN_CARDS], stock="9S AS") for _ in range(40)]
        return [play_turn(game, level, seed)[-1] for seed, game in enumerate(games)]

    assert set(discards("casual")) == {"discard KD"}
    assert discards("beginner").count("discard KD") < 10


def test_expert_gives_up_a_pair_whose_outs_it_saw_discarded():
    game = from_position(
        "classic",
        ["9S 9H 7H 7S 9D", "9C 2D 4C 6D QC KD"],
        stock="AC 3S KS 2H 4S 5C 6C 8D TD JD",
        discard="JH",
    )
    played(game, "draw stock", "discard 9D", "draw stock", "discard 9C", "draw stock", "discard KS")
    played(game, "draw stock", "discard KD", "draw stock")
    values = {str(choice.move): choice.value for choice in advice(game)}
    assert max(values["discard 9S"], values["discard 9H"]) > max(values["discard 7S"], values["discard 7H"])


def test_a_discard_that_breaks_a_pair_is_told_its_outs():
    game = played(from_position("classic", ["7H 8H 3S", "2D 4D 6D"], stock="5C 6H 9H"), "draw stock")
    best, *others = advice(game)
    worse = next(choice for choice in others if str(choice.move) == "discard 8H")
    assert str(best.move) == "discard 5C"
    assert worse.reason.render() == "You may still draw 6♥, 9♥ to meld the 8♥."


def test_expert_does_not_feed_the_cards_that_it_saw_taken():
    game = from_position("classic", ["KS KD QH 2S 5H", TEN_CARDS], stock="7S AH 3H 9H", discard="KH", turn=1)
    played(game, "draw discard", "discard 2D", "draw stock", "discard KS", "draw discard", "discard 4D")
    played(game, "draw stock")
    choices = [str(choice.move) for choice in advice(game)]
    assert choices[-1] == "discard KD"


def test_classic_expert_holds_melds_for_a_rummy_until_it_is_threatened():
    def turn(theirs, melds):
        return play_turn(from_position("classic", ["KS KH KD 7H 8H 2S", theirs], stock="4S AS", melds=melds))

    assert turn(TEN_CARDS, [])[1].startswith("discard")
    assert turn("2D 9C", [(1, "3C 4C 5C"), (1, "JD JC JS")])[1] == "meld KS KH KD"


def test_classic_expert_knows_the_stock_that_was_turned_over():
    game = from_position("classic", ["7H 8H 2S", "KD QC 9H"], stock="3C 4D", turn=1)
    played(game, "draw stock", "discard 9H", "draw stock", "discard 4D", "draw discard", "discard KD")
    best = advice(game)[0]
    assert str(best.move) == "draw stock" and "the next card is the 9♥." in best.reason.render()


def test_500_expert_digs_deep_early_but_not_under_a_threat():
    def draw(theirs):
        game = from_position("500", ["4S 4H 7D 2C", theirs], discard="4D KS QS JH TH AD AC KC", seed=1)
        return str(advice(game)[0].move)

    assert draw("2S 3S 5S 6S 8S 9S 2H 3H 5H 6H 8H 2D 3D") == "draw discard 4D"
    assert draw("2S") == "draw stock"


def test_500_expert_lays_its_melds_against_a_last_card_that_can_dig():
    melds = [(1, "KS KH KD KC")]
    game = from_position("500", ["5S 5H 5D 9C 2D JH", "7C"], discard="3H", melds=melds, jokers=0, seed=1)
    assert "meld 5S 5H 5D" in play_turn(game)


def test_500_expert_goes_out_unless_that_loses_the_match():
    def goes_out(scores):
        game = from_position(
            "500",
            ["2S 2H", "3D"],
            stock="2D 5C 6C 7C 8C 9C",
            melds=[(1, "KS KH KD KC"), (1, "AS AH AD AC")],
            scores=scores,
        )
        play_turn(game)
        return game.hand_result is not None

    assert goes_out([100, 100])
    assert goes_out([499, 300])
    assert not goes_out([470, 420])


def test_conquian_expert_forces_a_player_who_is_down_to_a_pair():
    melds = [(1, "AS 2S 3S 4S"), (1, "KS KH KD KC")]
    game = from_position("conquian", ["2H 4H 6H JH 3D 7D QD 2C 4C 6C", "7H 7C"], discard="5S", melds=melds)
    assert play_turn(game) == ["force on 1"]


def test_conquian_expert_keeps_the_pair_that_would_win():
    melds = [(0, "AS 2S 3S 4S"), (0, "KS KH KD KC")]
    game = from_position("conquian", ["4H 5H", "2H JH 3D 7D QD 2C 4C 6C 6S 7S"], discard="5S", melds=melds)
    assert not str(advice(game)[0].move).startswith("take")


HOPELESS = "2S 6S TS 3H 8H QH 4D 9D KD AC 5C JC JC"


def test_indian_expert_drops_a_hopeless_hand_unless_that_puts_it_out():
    def first_move(hand, scores):
        hands = [hand, *["AS 3S 5S 9S JS KS 2H 4H 6H TH AD 3D 5D"] * 2]
        game = from_position("indian", hands, discard="QC", wild="7", format="pool", scores=scores, seed=1)
        return str(advice(game)[0].move)

    assert first_move(HOPELESS, [0, 0, 0]) == "drop"
    assert first_move(HOPELESS, [85, 0, 0]) != "drop"
    assert first_move("2C 3C 4C 7H 8H QH 4D 9D TD AC 5C JC JK", [0, 0, 0]) != "drop"


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_indian_bots_break_a_set_for_the_pure_run(level):
    hand = "9S 9H 9D TH KS KD KC 2S 2D 2C JK 5C QD"
    game = from_position("indian", [hand, HOPELESS], discard="JH", wild="7", seed=1)
    assert play_turn(game, level)[0] == "draw discard"
