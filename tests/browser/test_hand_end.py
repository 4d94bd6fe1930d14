"""A hand ends on the felt, a tap skips to its sheet, and the sheet shows what it scores."""

from playwright.sync_api import expect

import rummy
from tests.browser.players import Tapper, cards_in, catch_up, saved_game, set_out

NO_LONG_WAITS = """{
    const wait = window.setTimeout;
    window.setTimeout = (work, ms, ...more) => wait(work, window.isHeld && ms > 400 ? 1e6 : ms, ...more);
}"""
"""While `isHeld`, the end of a hand waits for the test."""


def test_a_tap_skips_to_the_sheet_and_deals_nothing_and_the_loser_gets_no_trophy(new_page, visit):
    melds = [(0, "2S 3S 4S"), (1, "KS KH KD")]
    game = rummy.from_position("500", ["5S", "3C"], stock="9D 8D", melds=melds, scores=[0, 490])
    page = set_out(new_page(phone=True), game)
    page.add_init_script(NO_LONG_WAITS)
    player = Tapper(visit(page), touch=True)
    player.make("draw stock")
    player.make("layoff 5S on 1")
    page.evaluate("window.isHeld = true")
    player.make("discard 9D")
    expect(page.locator("#status")).to_contain_text("Tap to skip.")
    expect(page.locator("#seats .seat-score")).to_have_text("490")
    expect(page.locator("#main-action")).to_be_disabled()
    expect(page.locator("#result")).to_be_hidden()

    catch_up(page)
    page.locator("#main-action").tap(force=True)
    expect(page.locator("#result-title")).to_have_text("Olive wins the match!")
    assert saved_game(page).is_over
    expect(page.locator("#result [data-icon=trophy]")).to_be_hidden()
    assert cards_in(page, "#result") == ["2S", "3S", "4S", "5S", "KS", "KH", "KD", "3C"]


def test_after_a_drop_no_cards_are_counted(page, visit):
    visit(page, "?game=indian&players=2&seed=1&pace=instant")
    expect(page.locator(".group-label").first).to_be_visible()
    expect(page.locator(".group-label:not([data-good])")).to_have_count(0)
    Tapper(page).make("drop")
    expect(page.locator("#result")).to_contain_text("Dropped")
    assert cards_in(page, "#result") == []
    expect(page.locator(".result-note")).to_have_text(["", ""])
