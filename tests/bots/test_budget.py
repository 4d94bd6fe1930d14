"""What the searches give when their budget does not last, and that their short cuts change no answer."""

import random
from itertools import combinations, islice

import pytest

import rummy
from rummy import solver
from rummy.bots import budget, finish, rank
from rummy.bots.budget import UNWEIGHED, Budget
from rummy.bots.skills import lay_planner
from rummy.bots.skills.lay_planner import LayLimits, LayPlanner
from rummy.cards import PACK
from rummy.coach.review import judge, replay
from rummy.games.gin.bots.hand_masks import loose_cards, points
from tests.bots.hoarding import (
    after_the_deepest_draw,
    before_a_deep_draw,
    block,
    lazy,
    melder,
    play_hand,
    swapper,
)
from tests.bots.tables import play_turn, turns


@pytest.mark.parametrize("going_out", ["any", "discard", "float"])
def test_packing_with_time_to_finish_finds_every_way_out_and_lays_no_fewer_cards(going_out, monkeypatch):
    luck, exits = random.Random(going_out), 0
    monkeypatch.setattr(budget, "SEARCH", 10**6)
    monkeypatch.setattr(budget, "DECISION", 10**8)
    for _ in range(60):
        hand = luck.sample(block(PACK, 16, luck), 9) + [rummy.cards.JOKER] * luck.randrange(2)
        view = rummy.from_position("500", [hand, ""], going_out=going_out, seed=1).view(0)
        worth = {card: -1 if card is rummy.cards.JOKER else 10 + card.pips for card in hand}
        plans = []
        for huge in (99, 0):
            monkeypatch.setattr(lay_planner, "HUGE_HAND", huge)
            plans.append(LayPlanner(view, hand, worth, Budget(), LayLimits()).best())
        exact, packed = plans
        assert (packed.goes_out, packed.is_rough) == (exact.goes_out, False)
        assert len(packed.loose) <= len(exact.loose) or not exact.rest or exact.goes_out
        exits += exact.goes_out
    assert 10 <= exits <= 50


@pytest.mark.parametrize("level", rummy.LEVELS)
@pytest.mark.parametrize("going_out", ["any", "discard"])
def test_with_no_budget_at_all_a_bot_still_meets_its_duty_and_ends_its_turn(level, going_out, monkeypatch):
    monkeypatch.setattr(budget, "DECISION", 0)
    for seed, depth in enumerate((6, 10, 14, 20)):
        game = after_the_deepest_draw(before_a_deep_draw(3, depth, melder, seed, going_out=going_out))
        duty = game.view(0).duty
        play_turn(game, level)
        assert duty is None or duty in [card for meld in game.view(0).melds for card in meld.cards]
        assert game.turn != 0 or game.hand_result


@pytest.mark.parametrize("level", rummy.LEVELS)
def test_with_no_budget_at_all_a_bot_still_opens_and_repays_its_jokers(level, monkeypatch):
    monkeypatch.setattr(budget, "DECISION", 0)
    game = rummy.new_game("romme", 3, seed=1, top_discard="after_opening")
    verbs = {move.verb for _, move in turns(game, [rummy.make_bot(level, 1)] * 3)}
    assert "meld" in verbs
    assert game.hand_result.winner is not None


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("romme", {"opening": 0}),
        ("classic", {"jokers": 6, "joker_swap": "yes", "wild_twos": "yes"}),
        ("contract", {"contracts": "rr", "wild_twos": "yes"}),
    ],
)
def test_finding_room_for_owed_wild_cards_at_a_glance_agrees_with_the_search(variant, options):
    luck, answers = random.Random(1), []
    for seed in range(4):
        game = rummy.new_game(variant, 3, seed, **options)
        state = game._hand
        for view, _ in islice(play_hand(game, [swapper], luck), 150):
            for count in (1, 2, 4) if view.phase == "play" else ():
                owed = [rummy.cards.JOKER] * count
                question = owed, [*view.hand[: seed % 3], *owed], view.melds, 0
                answers.append(state.can_place(*question))
                assert answers[-1] == (state.placing().first_move(*question) is not None)
    assert min(answers.count(True), answers.count(False)) >= 10


def test_the_review_does_not_blame_a_move_that_was_not_weighed():
    game = before_a_deep_draw(5, 65)
    index, choices = len(game.hands[0].moves), finish(rank(game.view(0)))
    unweighed = next(choice for choice in choices if choice.reason == UNWEIGHED)
    assert choices[0].value - unweighed.value > 10
    game.play(unweighed.move)
    list(play_hand(game, [lazy], random.Random(1)))
    assert finish(judge(finish(replay(game, 1)), index)) is None


@pytest.mark.parametrize("going_out", ["any", "discard"])
def test_knowing_a_meld_for_the_duty_changes_no_legal_move(going_out):
    luck, known = random.Random(1), 0
    for seed in range(30):
        players = luck.choice([2, 5])
        game = after_the_deepest_draw(before_a_deep_draw(players, 9, melder, seed, going_out=going_out))
        state = game._hand
        while state.duty:
            meld, moves = state.duty_meld, game.legal_moves()
            state.duty_meld = frozenset()
            assert game.legal_moves() == moves
            state.duty_meld, known = meld, known + bool(meld)
            game.play(luck.choice([move for move in moves if state.duty not in move.cards] or moves))
    assert known >= 20


@pytest.mark.parametrize("opening", [30, 100])
def test_knowing_an_opening_changes_no_draw_from_a_long_pile(opening):
    for seed in range(3):
        state = before_a_deep_draw(5, 45, seed=seed, opening=opening, going_out="discard")._hand
        quick, searched = list(map(state.may_take, range(1, 46))), []
        for count in range(1, 46):
            state.last_found = ()
            searched.append(state.may_take(count))
        assert quick == searched
        assert 10 < sum(quick) < 45


def test_gins_loose_cards_are_least_however_the_sets_and_runs_cross():
    cards = [card for card in PACK if card.rank in (8, 9, 10)] + list(rummy.parse_cards("7S JH 7D"))
    for size in (11, 12):
        for hand in combinations(cards, size):
            assert points(loose_cards(solver.mask_of(hand))) == solver.min_deadwood(hand)


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_dealt_hand_is_grouped_as_it_would_be_scored(variant):
    for seed in range(40):
        view = rummy.new_game(variant, seed=seed).view(0)
        rules = rummy.rules_of(view)
        assert rules.grouped(view.hand, view.wild_rank) == rules.arrange(view.hand, view.wild_rank)


@pytest.mark.parametrize("steps", [0, 1, 20, 200])
def test_a_search_that_is_cut_short_gives_true_melds_and_counts_the_rest(steps):
    rules = rummy.make_rules("500", 6, {})
    hand = random.Random(steps).sample(rules.pack, 55)
    found = solver.arrange(hand, rules.meld_rules(), rules.value, most_steps=steps)
    assert sorted([*found.deadwood, *(card for meld in found.melds for card in meld.cards)]) == sorted(hand)
    assert all(rules.meld_rules().readings(meld.cards) for meld in found.melds)
    assert found.points == sum(map(rules.value, found.deadwood))
    assert len(found.deadwood) <= (55 if steps < 20 else 14)
