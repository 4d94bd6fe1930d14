"""Each guided hand is a real hand, which the learner wins by doing as told and cannot derail."""

import pytest

import rummy
from rummy.coach.lesson import LEARNER, Lesson, script_of

every_game = pytest.mark.parametrize("variant", rummy.VARIANTS)


def learners_steps(variant):
    """Yields the lesson at each step that speaks to the learner. It moves on if the test does not."""
    lesson = Lesson(variant, script_of(variant))
    while not lesson.is_done:
        index = lesson.index
        if not lesson.is_opponents_turn:
            yield lesson
        if lesson.index == index:
            lesson.advance()


def lesson_at(variant, move):
    return next(lesson for lesson in learners_steps(variant) if lesson.step.move.startswith(move))


@every_game
def test_the_learner_wins_a_hand_of_the_usual_size(variant):
    for lesson in learners_steps(variant):
        assert lesson.game.turn == LEARNER
        assert lesson.move is None or lesson.attempt(lesson.move)
    assert lesson.game.hand_result.winner == LEARNER
    assert {len(hand) for hand in lesson.game.position.hands} == {lesson.game.rules.hand_size_in(1)}


@every_game
def test_every_card_that_a_step_names_is_in_sight(variant):
    for lesson in learners_steps(variant):
        view = lesson.game.view(LEARNER)
        assert set(lesson.cards) <= {*view.hand, *view.discard}
        assert bool(lesson.cards) or "{cards}" not in lesson.step.text
        assert len(lesson.message.render(name="Olive")) <= 110


@every_game
def test_a_lesson_is_short_enough_for_three_minutes(variant):
    words = [len(lesson.message.render(name="Olive").split()) for lesson in learners_steps(variant)]
    assert len(words) <= 12
    assert sum(words) <= 180


@every_game
def test_any_other_move_changes_nothing(variant):
    for lesson in learners_steps(variant):
        before, index = lesson.game.view(LEARNER), lesson.index
        accepted = []
        for move in [*before.legal_moves, rummy.parse_move("discard JK")]:
            if str(move) != lesson.step.move and not same_cards(move, lesson.move):
                accepted.append(lesson.attempt(move))
        assert not any(accepted)
        assert (lesson.game.view(LEARNER), lesson.index) == (before, index)


def same_cards(move, other):
    def words(move):
        return sorted(str(move).partition(":")[0].replace("=", " ").split())

    return words(move) == words(other)


def test_a_move_counts_however_it_is_spelled():
    assert lesson_at("classic", "meld").attempt(rummy.parse_move("meld 9H 7H 8H"))
    assert lesson_at("classic", "layoff").attempt(rummy.parse_move("layoff 8S"))
    show = "declare 3D: KH KC KD / 4H 5H 6H 7H / 7C 8C 9C / TS 2C QS"
    assert lesson_at("indian", "declare").attempt(rummy.parse_move(show))


def test_a_wrong_show_does_not_end_the_lesson():
    lesson = lesson_at("indian", "declare")
    assert not lesson.attempt(rummy.parse_move("declare 3D: KH KC 4H / KD 5H 6H 7H / 7C 8C 9C / TS 2C QS"))
    assert lesson.game.hand_result is None


def test_a_missed_challenge_gives_its_answer():
    lesson = lesson_at("classic", "meld 3C")
    assert "3♣" not in lesson.message.render()
    lesson.attempt(rummy.parse_move("discard 2D"))
    assert lesson.message.render() == "Tap 3♣ 4♣ 5♣, then tap Meld."
