"""The coach in a real browser: lessons, hints and the tracker."""

from playwright.sync_api import expect

import rummy
from rummy.bots import finish, rank
from rummy.coach.advice import instruction
from rummy.coach.lesson import Lesson, script_of
from tests.browser.players import Tapper, Typist, cards_in, saved_game, set_out

MARKED_PLACE = ":is(#stock, #discard, [data-meld], [data-button])[data-pointed]:visible"
LEFT_EDGE = {"x": 8, "y": 14}
"""The part of a card that its neighbour leaves uncovered."""


def stored(page):
    """Everything in local storage but the settings."""
    everything = page.evaluate("() => ({...localStorage})")
    return {key: value for key, value in everything.items() if key != "rummy.settings"}


def marked_cards(page, mark="[data-pointed]"):
    return [card.get_attribute("data-card") for card in page.locator(f"#hand {mark}").all()]


def tap_what_is_marked(page):
    """Do as a newcomer does, who knows nothing but the marks on the table."""
    Tapper(page).select(marked_cards(page))
    place = page.locator(MARKED_PLACE)
    if not place.count():
        page.locator("#discard [data-pointed]").tap(position=LEFT_EDGE)
    place.click()


def follow_lesson(page, variant):
    lesson, status = Lesson(variant, script_of(variant)), page.locator("#status")
    while not lesson.is_done:
        if not lesson.is_opponents_turn:
            expect(status).to_have_text(lesson.message.render(name="Olive"))
            expect(status).to_be_in_viewport(ratio=1)
            if lesson.is_challenge:
                expect(page.locator("[data-pointed]:visible")).to_have_count(0)
                page.click("#discard" if lesson.step.move == "draw stock" else "#stock")
                expect(status).to_contain_text("Not yet.")
            tap_what_is_marked(page)
        lesson.advance()
    expect(page.locator("#result")).to_be_visible()
    expect(status).to_contain_text("Well done!")
    status.click(trial=True)  # nothing covers it


def test_a_newcomer_follows_each_lesson_to_its_end(new_page, visit, axe):
    page = visit(new_page(phone=True), "?pace=instant")
    for variant in rummy.VARIANTS:
        page.check(f"[name=game][value='{variant}']")
        page.get_by_role("button", name="Learn to play").click()
        follow_lesson(page, variant)
        expect(page.locator("#result-title")).to_contain_text("You")
        page.get_by_role("button", name="Finish the lesson").click()
        expect(page.locator("#play")).to_be_visible()
    assert stored(page) == {}
    page.get_by_role("button", name="Learn to play").click()
    expect(page.get_by_role("button", name="Next")).to_be_visible()
    assert axe(page) == []


def test_a_lesson_can_be_played_by_keyboard_from_its_link(page, visit):
    typist = Typist(visit(page, "?lesson=gin&pace=instant"))
    for step in script_of("gin").steps[:-1]:
        if step.text:
            expect(page.locator("#status")).to_contain_text((step.challenge or step.text).split("{")[0])
            typist.make(step.move) if step.move else typist.press(typist.button("Next"))
    expect(page.locator("#result-title")).to_have_text("You knock and win.")


def test_leaving_a_lesson_brings_back_the_game(page, visit):
    visit(page, "?game=gin&seed=1&pace=instant")
    hand, before = cards_in(page), stored(page)
    page.click("#table-menu")
    page.get_by_role("dialog").get_by_role("button", name="Learn to play").click()
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#hint")).to_be_hidden()
    page.get_by_role("button", name="Leave").click()
    expect(page.locator("#hint")).to_be_visible()
    assert (cards_in(page), stored(page)) == (hand, before)


def test_a_hint_is_the_experts_move_and_one_tap_makes_it(new_page, visit):
    page = new_page(phone=True)
    for variant in rummy.VARIANTS:
        visit(page, f"?game={variant}&seed=4&pace=instant")
        for _ in range(2):
            page.wait_for_selector("#status[data-mood=turn]")
            game = saved_game(page)
            made, view = len(game.hands[0].moves), game.view(0)
            best = finish(rank(view))[0]
            page.click("#hint")
            expect(page.locator("#status")).to_contain_text(
                f"{instruction(best.move, view).render()} {best.reason.render()}"
            )
            assert set(marked_cards(page)) == {str(card) for card in best.cards if card in view.hand}
            page.click(MARKED_PLACE)
            if page.locator("dialog[open]").count():
                break  # the move has two meanings, and the table asks which
            assert saved_game(page).hands[0].moves[made] == game.play(best.move)


def test_the_tracker_follows_the_play_and_is_remembered(new_page, visit, axe):
    game = rummy.from_position("classic", ["AS 2H KD", "9C 5D JS"], stock="3S 6H 7H", discard="4S")
    page = visit(set_out(new_page(phone=True), game), "?pace=instant")
    tracker = page.get_by_role("region", name="Card tracker")
    spades = tracker.locator("[data-suit=S]")
    expect(tracker).to_have_count(0)
    page.click("#table-menu")
    page.get_by_role("button", name="Cards seen").click()
    expect(spades.locator("[data-place=own]")).to_have_text(["A"])
    expect(spades.locator("[data-place=gone]")).to_have_text(["4"])
    page.click("#stock")
    expect(spades.locator("[data-place=own]")).to_have_text(["A", "3"])
    assert spades.get_attribute("aria-label").startswith("Unseen: two of spades, five of spades")
    page.click("#hint")
    expect(page.locator("#status")).to_have_attribute("data-mood", "guide")
    assert axe(page) == []
    page.reload()
    expect(spades.locator("[data-place=own]")).to_have_text(["A", "3"])
    page.click("#table-menu")
    page.get_by_role("button", name="Cards seen").click()
    expect(tracker).to_have_count(0)
