"""The fullest table of each game fits a phone, a tablet and a desktop, in every language."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.crowds import CROWDS
from tests.browser.players import problems_once_settled, set_out
from web.i18n import LANGUAGES

SCREENS = ((360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1440, 900))
PROBLEMS = Path(__file__).with_name("layout.js").read_text("utf-8")


def problems_on_each_screen(page):
    found = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        if problems := problems_once_settled(page, PROBLEMS):
            found[width, height] = problems
    return found


def open_settings(page):
    page.click("#table-menu")
    page.click("[data-action=settings]")


def toggle_tracker(page):
    page.click("#table-menu")
    page.click("[data-action=tracker]")


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_nothing_is_covered_clipped_or_off_screen(page, visit, variant):
    visit(set_out(page, CROWDS[variant]()), "?pace=instant")
    found = {}
    for code in LANGUAGES:
        open_settings(page)
        page.select_option("#language", code)
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.keyboard.press("Escape")
        found |= {(code, *screen): problems for screen, problems in problems_on_each_screen(page).items()}
    toggle_tracker(page)
    expect(page.locator("#tracker")).to_be_visible()
    found |= {("tracker", *screen): problems for screen, problems in problems_on_each_screen(page).items()}
    open_settings(page)
    page.select_option("#language", "de")  # its words are the longest
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("Escape")
    for size, has_tracker in (("large", True), ("huge", True), ("huge", False)):
        open_settings(page)
        page.check(f"[name=size][value={size}]")
        page.keyboard.press("Escape")
        if not has_tracker:
            toggle_tracker(page)
        on_screens = problems_on_each_screen(page)
        found |= {(size, has_tracker, *screen): problems for screen, problems in on_screens.items()}
    assert found == {}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_seats_of_every_width_fit_and_so_do_the_buttons_after_a_hand(page, visit, players):
    game = rummy.new_game("indian", players, seed=1)
    while not game.view(0).history[1:] or game.turn != 0:
        game.play("draw stock")
        game.play(f"discard {game.view(game.turn).hand[0]}")
    visit(set_out(page, game), "?pace=instant&lang=de")
    assert problems_on_each_screen(page) == {}

    page.click("[data-button=drop]")
    page.locator("dialog[open] .choices button").first.click()
    expect(page.locator("#review-hand")).to_be_visible()
    assert problems_on_each_screen(page) == {}


def test_very_large_cards_fit_and_the_check_can_fail(page, visit):
    visit(set_out(page, CROWDS["indian"]()), "?pace=instant")
    open_settings(page)
    page.get_by_role("radio", name="Very large").check()
    page.keyboard.press("Escape")
    assert problems_on_each_screen(page) == {}

    page.evaluate(
        "() => { document.querySelector('#actions').style.cssText = 'margin-top: -160px; z-index: 9'; }"
    )
    assert any(problem.startswith("index covered") for problem in page.evaluate(PROBLEMS))


def test_pass_and_play_fits_with_its_button_to_hide_the_cards(page, visit):
    visit(set_out(page, CROWDS["indian"](), ("Ann", "Bo")), "?pace=instant&lang=de")
    page.click("[data-button=uncover]")
    expect(page.locator("#hide")).to_be_visible()
    assert problems_on_each_screen(page) == {}


def test_notices_leave_the_buttons_in_sight_and_show_over_a_dialog(new_page, visit, axe):
    page = visit(set_out(new_page(phone=True), CROWDS["500"]()), "?pace=fast&theme=pink&bot=expert")
    expect(page.locator(".notice")).to_have_count(3)
    expect(page.locator("#main-action")).to_be_in_viewport(ratio=1)
    page.tap("#table-menu")
    assert axe(page) == []
    page.locator("[data-action=dismiss-notice]").first.tap()
    page.keyboard.press("Escape")
    expect(page.locator(".notice:visible")).to_have_count(2)
