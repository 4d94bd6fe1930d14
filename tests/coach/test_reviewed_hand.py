"""A review shows each step as its seat saw it, and leads from mistake to mistake."""

import pytest

import rummy
from rummy.bots import finish
from rummy.errors import RummyError
from web.coach.review.hand import reviewed_hand
from web.coach.review.session import ReviewSession
from web.session.session import Player


def one_hand(variant):
    players = min(4, max(rummy.rules_type(variant).player_counts))
    game, bot = rummy.new_game(variant, players, seed=3), rummy.make_bot("casual", 1)
    while game.hand_result is None:
        game.play(bot.choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_steps_show_what_the_seat_saw_and_miss_no_decision(variant):
    game = one_hand(variant)
    hand = finish(reviewed_hand(game, 1, seat=1))
    review = ReviewSession(game, [Player("", "fox")] * game.rules.players, hand)
    assert {step.moment for step in hand.steps if step.is_own} >= set(hand.decisions)
    for place in range(0, len(hand.steps), 7):
        review.go_to(place)
        seen, shown = review.position().view(1), review.view
        assert (shown.hand, shown.history, shown.details) == (seen.hand, seen.history, seen.details)
        assert not shown.legal_moves
    review.go_to(len(hand.steps) - 1)
    assert review.view.hand_result == game.hand_result


def test_a_hand_in_progress_has_no_review():
    game = one_hand("gin")
    game.play("deal")
    with pytest.raises(RummyError):
        finish(reviewed_hand(game, 2, seat=0))


def test_going_on_visits_each_mistake_and_ends_at_the_summary():
    game = rummy.new_game("classic", seed=3)
    while game.hand_result is None:
        game.play(rummy.make_bot("beginner", 1).choose(game.view(game.turn)))
    hand = finish(reviewed_hand(game, 1, seat=0))
    while hand.luck is None:
        finish(hand.look_further())
    review, visited = ReviewSession(game, [Player("", "fox")] * 2, hand), []
    review.go_on()
    while not review.shows_summary:
        visited.append(review.place)
        assert review.position().play(review.judgement.played)
        review.go_on()
    assert visited == hand.mistakes and len(visited) > 1
