"""The judgement of Contract's bots, from positions."""

import random

import pytest

import rummy
from rummy.bots import finish, rank
from rummy.cards import JOKER, parse_cards, without
from rummy.games.contract.bots.prospects import Prospects
from tests.bots.tables import advice, mixed_bots, play_turn, turns
from tests.bots.work import within_limits

SOUND = ["casual", "expert"]
OTHER = "2S 3C 4D 6S 8C 9D TS JC QD AS"
SEVENS_AND_KINGS = [(0, "7S 7H 7D"), (0, "KS KH KD")]


def position(hands, contract="ss", **more):
    return rummy.from_position("contract", hands, contracts=contract, seed=1, **{"buys": 0, **more})


def after_drawing(card, hands, contract="ss", **more):
    rest = list(rummy.make_rules("contract", 2, {}).pack)
    for cards in (card, *hands, *(cards for _, cards in more.get("melds", ()))):
        rest = without(rest, parse_cards(cards))
    game = position(hands, contract, stock=[*parse_cards(card), *rest], **more)
    game.play("draw stock")
    return game


def hint(game):
    best = advice(game)[0]
    return str(best.move), best.reason.render()


def move_of(level, game):
    return str(rummy.make_bot(level, 1).choose(game.view(game.turn)))


# Drawing and buying


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize(("contract", "move"), [("ss", "draw discard"), ("rr", "draw stock")])
def test_a_third_nine_is_taken_only_if_the_contract_has_a_set(level, contract, move):
    game = position(["9S 9H 4C 4S 3C 2C JH QH 2D AD", OTHER], contract, discard="9D")
    assert move_of(level, game) == move


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_a_joker_is_always_taken(level):
    assert move_of(level, position(["9S 9H 4C 4S 3C 2C JH QH 2D AD", OTHER], discard="JK")) == "draw discard"


def offered(card, hand, contract):
    game = position([OTHER, hand, "2H 3H 4S 5D 6C 8H TD JD QS AC"], contract, discard=card, buys=3)
    game.play("draw stock")
    assert (game.turn, game.view(1).phase) == (1, "offer")
    return game


@pytest.mark.parametrize("level", SOUND)
def test_the_card_that_completes_the_contract_is_bought_and_a_useless_one_is_not(level):
    hand = "5H 6H 8H 9S TS JS QS 2D KC 4C"
    assert move_of(level, offered("7H", hand, "rr")) == "buy"
    assert move_of(level, offered("8D", hand, "rr")) == "pass"


def test_the_reasons_for_buying_and_passing():
    hand = "5H 6H 8H 9S TS JS QS 2D KC 4C"
    assert hint(offered("7H", hand, "rr")) == (
        "buy",
        "With 5♥ 6♥ 8♥, the 7♥ brings you nearer to your contract.",
    )
    assert hint(offered("8D", hand, "rr")) == ("pass", "The 8♦ brings you no nearer to your contract.")


@pytest.mark.parametrize("level", SOUND)
def test_a_player_who_is_down_takes_a_layoff(level):
    game = position(["3C 9D", OTHER], discard="KC", melds=SEVENS_AND_KINGS)
    assert play_turn(game, level)[:2] == ["draw discard", "layoff KC on 2"]


# Going down, and out


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_a_bot_goes_down_at_once_and_saves_its_joker(level):
    game = after_drawing("KD", ["7S 7H 7D KS KH JK 4C 4D 9H 2C", OTHER])
    play_turn(game, level)
    assert len(game.view(0).melds) == 2
    assert JOKER in game.view(0).hand


def test_the_hint_is_to_go_down_and_a_discard_from_the_contract_is_warned_of():
    game = after_drawing("KD", ["7S 7H 7D KS KH 5S 4C 3D 9H 2C", OTHER])
    reasons = {str(choice.move): choice.reason.render() for choice in advice(game)}
    assert hint(game)[1] == "You have the contract, and can go down."
    assert reasons["discard 7S"].startswith("Without the 7♠ you are further from your contract.")


@pytest.mark.parametrize("level", SOUND)
def test_a_bot_goes_down_with_the_sets_that_leave_it_layoffs(level):
    game = after_drawing(
        "2C", ["7S 7H 7D KS KH KD 3C 3D 3H 9H", "4D 6S"], melds=[(1, "KC KC KS"), (1, "5S 5H 5D")]
    )
    play_turn(game, level)
    assert sorted(meld.ranks[0] for meld in game.view(0).melds if meld.owner == 0) == [3, 7]


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_a_bot_swaps_a_joker_out_and_bridges_a_gap_with_it_to_go_out(level):
    game = after_drawing("2C", ["6H KS", OTHER], "rr", melds=[(0, "5H JK 7H 8H"), (0, "8S 9S TS JS")])
    assert hint(game) == ("swap 6H on 1", "You can go out in this turn.")
    play_turn(game, level)
    assert game.hand_result.winner == 0


def test_without_swaps_the_joker_stays():
    melds = [(0, "5H JK 7H 8H"), (0, "8S 9S TS JS")]
    game = after_drawing("2C", ["6H KS", OTHER], "rr", melds=melds, joker_swap="no")
    assert play_turn(game) in (["discard KS"], ["discard 6H"], ["discard 2C"])


@pytest.mark.parametrize(("layoff", "winner"), [("same_turn", 0), ("next_turn", None)])
@pytest.mark.parametrize("level", rummy.LEVELS)
def test_layoffs_follow_going_down_if_the_rules_allow(level, layoff, winner):
    game = after_drawing("2C", ["7S 7H 7D KS KH KD KC", OTHER], layoff=layoff)
    play_turn(game, level)
    assert (game.hand_result and game.hand_result.winner) == winner


def test_the_expert_keeps_a_joker_until_someone_is_about_to_go_out():
    melds = [(0, "5H 6H 7H 8H"), (0, "8S 9S TS JS")]
    calm = after_drawing("2C", ["JK 4D 9C", OTHER], "rr", melds=melds)
    play_turn(calm)
    assert JOKER in calm.view(0).hand
    late = after_drawing(
        "2C", ["JK 4D 9C", "KC"], "rr", melds=[*melds, (1, "3C 4C 5C 6C"), (1, "9D TD JD QD")]
    )
    play_turn(late)
    assert JOKER not in late.view(0).hand


# Discarding


def test_the_expert_does_not_hand_a_layoff_to_a_player_who_is_down():
    game = after_drawing("3D", ["9S 9H 5C 5D KC 2H", "4D 6S"], melds=[(1, "KS KH KD"), (1, "7S 7H 7D")])
    move, _ = hint(game)
    assert move in ("discard 3D", "discard 2H")


def test_the_expert_does_not_feed_the_run_that_the_next_player_is_seen_to_build():
    hands = ["2C 3C 4C 6S 7S 8S JH JD", "9H 2D 5D 7C KS AS 4S 3H"]
    game = position(hands, "rr", discard="TH", turn=1)
    for move in ("draw discard", "discard KS", "draw discard"):
        game.play(move)
    choices = {str(choice.move): choice for choice in advice(game)}
    assert choices["discard JD"].value > choices["discard JH"].value + 1
    assert "the J♥ is likelier to help them" in choices["discard JD"].reason.render()


def test_in_the_last_hand_a_leader_sheds_points_before_all_else():
    hands = ["JS QS KS 2H 3H 4H 5H 3C 4C 5C 2S 2D", OTHER]
    level, ahead = (after_drawing("3D", hands, "rrr", scores=[0, behind]) for behind in (0, 62))
    assert hint(level)[0] in ("discard 2S", "discard 2D", "discard 3D")
    assert hint(ahead)[0] in ("discard JS", "discard QS", "discard KS")
    assert "You lead by 62 in the last hand, so keep your points low." in hint(ahead)[1]


def test_a_leader_still_goes_down():
    game = after_drawing("AD", ["TS JS QS KS TH JH QH KH TC JC QC KC", OTHER], "rrr", scores=[0, 90])
    play_turn(game)
    assert game.hand_result.winner == 0


def test_a_pair_whose_cards_are_gone_adds_less_to_the_chance_than_a_live_one():
    hand = "7S 7H 7D QS QH JS JH"
    unseen = [2] * (JOKER + 1)
    for card in parse_cards("JS JH JD JC"):
        unseen[card] = 0
    rules = rummy.make_rules("contract", 2, {}).meld_rules()
    prospects = Prospects(parse_cards(hand), "ss", rules, unseen)
    no_seven, no_queen, no_jack, whole = finish(prospects.chances([*parse_cards("7S QS JS"), None]))
    assert whole >= no_jack > no_queen > 0
    assert whole > no_seven


@pytest.mark.parametrize(
    ("contract", "hand", "is_made"),
    [
        ("rr", "2H 3H 4H 5H 6H 7H 8H 9H", False),
        ("rr", "2H 3H 4H 5H 7H 8H 9H TH", True),
        ("rr", "JS QS KS AS AH 2H JK JK", True),
        ("rr", "JS QS KS AS AH JK JK JK", False),
        ("sr", "7S 7D 7H 8H 9H TH", False),
        ("sr", "7S 7D 7H 8H 9H TH JK", True),
    ],
)
def test_with_no_card_to_come_the_simulations_know_the_contract(contract, hand, is_made):
    rules = rummy.make_rules("contract", 2, {}).meld_rules()
    prospects = Prospects(parse_cards(hand), contract, rules, [0] * (JOKER + 1))
    assert finish(prospects.chances([None])) == [float(is_made)]


# Every table


@pytest.mark.parametrize("contract", ["s", "r", "ssss", "srr", "rrr"])
@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"wild_twos": "yes", "layoff": "same_turn"}), (3, {"buys": 9, "joker_swap": "no"}), (8, {})],
)
def test_every_move_is_ranked_with_a_reason_and_someone_goes_out(contract, players, options):
    game = rummy.new_game("contract", players, contract, contracts=contract, **options)
    for view, move in turns(game, mixed_bots(players)):
        assert move in view.legal_moves
        if view.seat == 0:
            choices = finish(rank(view))
            assert sorted(str(choice.move) for choice in choices) == sorted(map(str, view.legal_moves))
            assert all(choice.reason.render().endswith(".") for choice in choices)
    assert game.hand_result.winner is not None or contract == "s"


def huge_hand(contract, seed, *, is_down):
    """Thirty cards with six wild ones, at a table of eight."""
    luck, melds = random.Random(seed), []
    pack = without(rummy.make_rules("contract", 8, {}).pack, [JOKER] * 6)
    if is_down:
        runs = [f"{a}{s} {b}{s} {c}{s} {d}{s}" for a, b, c, d in ("3456", "789T", "9TJQ") for s in "SHDC"]
        melds = [(number // 3, run) for number, run in enumerate(runs)]
        pack = without(pack, parse_cards(" ".join(runs)))
    luck.shuffle(pack)
    hands = [[*pack[:23], *[JOKER] * 6], *(pack[24 + 3 * seat : 27 + 3 * seat] for seat in range(7))]
    return position(hands, contract, discard=pack[23:24], melds=melds)


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize(
    ("contract", "is_down"), [("rrr", False), ("srr", False), ("ssss", False), ("rrr", True)]
)
def test_a_huge_hand_is_thought_about_within_the_limits(level, contract, is_down):
    game = huge_hand(contract, 1, is_down=is_down)
    for _ in range(3):
        view = game.view(0)
        move = within_limits(rummy.make_bot(level, 1).think(view))
        assert move in view.legal_moves
        game.play(move)
