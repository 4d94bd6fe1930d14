"""The review in a real browser: on the table, over whatever it was opened from."""

from urllib.parse import quote

from playwright.sync_api import expect

import rummy
from rummy.bots import finish
from rummy.coach.judging import Grade, accuracy
from rummy.coach.review import decisions, judge_moment, replay
from tests.browser.company import button
from tests.browser.players import FILL, PYTHON, Tapper, cards_in, set_out
from tests.browser.test_coach import stored
from tests.browser.test_layout import problems_on_each_screen
from tests.history.lives import played, stored_history


def thrown_away_gin():
    """The player breaks up a gin hand, and the opponent knocks."""
    hands = ["2S 3S 4S 7H 8H 9H QS QD QC KD", "AC 2C 3C 4D 5D 6D TS TH TC 8D"]
    game = rummy.from_position("gin", hands, stock="AH 9C 6C 7C 8C 9D JD", discard="5S")
    for move in ("draw discard", "discard QS", "draw stock", "knock 8D"):
        game.play(move)
    return game


def judged(page):
    expect(page.locator(".review progress")).to_have_attribute("hidden", "")


def marked(page, mark):
    return page.locator(f"#table [data-mark={mark}]")


def test_a_mistake_is_reviewed_retried_and_played_on_from(new_page, visit, axe):
    page = visit(set_out(new_page(phone=True), thrown_away_gin()), "?pace=instant")
    words, phone = page.locator(".review-words"), page.viewport_size
    button(page, "Review").click()
    judged(page)
    expect(page.locator(".review-figures [data-grade=blunder] dd")).to_have_text("1")
    expect(page.locator(".review-moves [data-grade=blunder]")).to_contain_text("You discard the Q♠. Blunder")
    assert (axe(page), problems_on_each_screen(page)) == ([], {})
    page.set_viewport_size(phone)

    for _ in range(3):
        button(page, "Next move").click()
    expect(words).to_have_text("Olive draws from the stock.")
    assert set(cards_in(page, "#table")) == {*cards_in(page), "QS"}
    button(page, "All hands").click()
    expect(words).to_contain_text("It is the A♥.")
    assert "AH" in cards_in(page, ".review-hands")
    page.keyboard.press("End")
    expect(words).to_contain_text("Olive knocks and wins.")
    expect(button(page, "Play from here")).to_be_disabled()

    button(page, "Summary").click()
    button(page, "First mistake").click()
    expect(words).to_contain_text("You discard the Q♠.")
    expect(words).to_contain_text("Better: Knock with the K♦")
    expect(marked(page, "mistake")).to_have_attribute("data-card", "QS")
    expect(marked(page, "good")).to_have_attribute("data-card", "KD")
    page.click("#hand [data-card=KD]")
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    assert (axe(page), problems_on_each_screen(page)) == ([], {})
    page.set_viewport_size(phone)
    button(page, "Top moves").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your move")
    page.keyboard.press("Escape")

    before = stored(page)
    button(page, "Try again").click()
    expect(page.locator("[data-mark]")).to_have_count(0)
    Tapper(page).make("knock KD")
    expect(page.locator("#verdict")).to_contain_text("The best move!")
    button(page, "Back to the review").click()
    button(page, "Play from here").click()
    Tapper(page).make("knock KD")
    expect(page.locator("#result-title")).to_have_text("Gin for you!")
    page.go_back()
    expect(marked(page, "mistake")).to_have_attribute("data-card", "QS")
    page.keyboard.press("ArrowLeft")
    expect(marked(page, "good")).to_have_attribute("data-card", "5S")
    page.go_back()
    expect(page.locator("#result-title")).to_have_text("Olive knocks and wins.")
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert stored(page) == before
    page.go_back()
    expect(page.locator("#start-screen")).to_be_visible()


def test_an_embedded_review_turns_to_another_hand_and_player_and_cannot_be_lost(page, visit):
    game = rummy.new_game("classic", players=3, seed=2, target=999)
    while len(game.results) < 2:
        game.play(rummy.make_bot("beginner", 1).choose(game.view(game.turn)))
    visit(page, "?embed&pace=instant#record=" + quote(rummy.dumps(game, finished_only=True)))
    page.get_by_label("Hand to review").select_option("Hand 1")
    page.get_by_label("Player to review").select_option("Player 3")
    expect(page.locator("#own-seat")).to_have_attribute("data-seat", "2")
    judged(page)
    moments = finish(replay(game, 1))
    judgements = [one for index in decisions(moments, 2) if (one := finish(judge_moment(moments, index)))]
    expect(page.locator(".review-accuracy dd")).to_have_text(f"{accuracy(judgements)}%")
    grades = page.locator(".review-moves [data-grade]").evaluate_all(
        "all => all.map(one => one.dataset.grade)"
    )
    assert grades == [one.grade for one in judgements] and set(grades) != {Grade.BEST}

    button(page, "All hands").click()
    for seat, place in enumerate((".review-hands [data-seat='0']", ".review-hands [data-seat='1']", "#hand")):
        assert sorted(cards_in(page, place)) == sorted(map(str, game.rewound(1).view(seat).hand))
    page.locator(".review-moves [data-grade]").first.click()
    said = page.inner_text(".review-words")
    button(page, "Play from here").click()
    button(page, "Leave").click()
    expect(button(page, "Next move")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".review-words")).to_have_text(said, use_inner_text=True)
    button(page, "Menu").click()
    button(page, "Start screen").click()
    button(page, "Review").click()
    expect(page.locator(".review-summary")).to_be_visible()


LEAVE_WHILE_IT_IS_MADE_READY = """
import asyncio
from web.coach import entry
from web.platform import dom

async def leave_meanwhile(steps, usual=entry.in_slices):
    dom.find("dialog .dialog-head button").click()
    await asyncio.sleep(0)
    try:
        return await usual(steps)
    finally:
        dom.root.dataset.made = ""

entry.in_slices = leave_meanwhile
"""


def test_a_review_does_not_open_once_its_dialog_is_closed(page, visit):
    visit(page).evaluate(FILL, stored_history([played("gin")], 1))
    button(page, "Learn to play").click()
    button(page, "Leave").click()
    expect(page.locator("#start-screen")).to_be_visible()
    page.evaluate(PYTHON, LEAVE_WHILE_IT_IS_MADE_READY)
    button(page, "Menu").click()
    button(page, "Your record").click()
    page.click("[data-action=history-review]")
    page.wait_for_selector("html[data-made]")
    button(page, "Menu").click()
    expect(button(page, "Your record")).to_be_visible()
    assert page.get_attribute("html", "data-screen") == "start"
