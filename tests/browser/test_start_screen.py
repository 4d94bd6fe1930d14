"""The start screen, house rules, settings, and links that cannot start a game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.players import FILL, saved_game
from web.history.exports import archive

REMEMBERED = {"game": "gin", "level": "expert", "players": {"500": 4}}


def test_a_choice_made_while_loading_is_kept(page, site_url):
    held_back = []
    page.route("**/*.wasm", lambda route: held_back.append(route))
    page.goto(site_url, wait_until="domcontentloaded")
    page.get_by_role("radio", name="Rummy 500").check()
    page.get_by_label("Players", exact=True).select_option("5")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    page.unroute("**/*.wasm")  # this lets the held requests go on
    expect(page.locator("#game-name")).to_have_text("Rummy 500")
    expect(page.locator("#seats .seat")).to_have_count(4)


def test_a_tile_tapped_while_loading_keeps_the_remembered_level_and_players(page, visit, site_url):
    visit(page).evaluate(FILL, {"rummy.settings": json.dumps({"version": 1} | REMEMBERED)})
    page.route("**/*.wasm", lambda route: None)
    page.goto(site_url, wait_until="domcontentloaded")
    page.get_by_role("radio", name="Rummy 500").check()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    page.unroute("**/*.wasm")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    expect(page.get_by_role("radio", name="Rummy 500")).to_be_checked()
    expect(page.locator("#level")).to_have_value("expert")
    expect(page.locator("#players")).to_have_value("4")


def test_the_start_screen_shows_what_was_imported_and_keeps_it(page, visit):
    visit(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Your data").click()
    page.fill("#data-text", archive.write(archive.Archive(settings=REMEMBERED)))
    page.get_by_role("button", name="Open", exact=True).click()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("Imported.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("radio", name="Gin Rummy")).to_be_checked()
    expect(page.locator("#level")).to_have_value("expert")
    page.get_by_role("radio", name="Rummy 500").check()
    expect(page.locator("#players")).to_have_value("4")
    stored = json.loads(page.evaluate("localStorage['rummy.settings']"))
    assert stored == {"version": 1} | REMEMBERED | {"game": "500"}


def test_house_rules_and_settings_are_explained_checked_and_remembered(page, visit):
    visit(page)
    page.get_by_label("Players", exact=True).select_option("6")
    page.get_by_role("button", name="House rules").click()
    expect(page.get_by_label("Jokers", exact=True)).to_have_accessible_description(
        re.compile("stands for any card")
    )
    page.get_by_label("Jokers", exact=True).select_option("2")
    page.get_by_text("More rules").click()
    page.get_by_label("Cards each").select_option("13")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    page.get_by_label("Cards each").select_option("6")
    page.get_by_role("button", name="Save").click()

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    for name in ("High contrast", "Very large", "Blue"):
        page.get_by_role("radio", name=name).check()
    page.get_by_label("A colour for each suit").check()

    visit(page)
    assert (
        page.evaluate("({...document.documentElement.dataset})").items()
        >= {"theme": "contrast", "size": "huge", "back": "blue", "deck": "four"}.items()
    )
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#hand .card")).to_have_count(6)
    rules = saved_game(page).rules
    assert (rules.players, rules.options["jokers"]) == (6, 2)


def test_a_bad_link_says_what_is_allowed(page, visit):
    visit(page, "?game=gin&players=3")
    expect(page.locator("#notices")).to_contain_text("Players allowed: 2")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()

    visit(page, "?game=gin&knok=5&utm_source=blog")
    expect(page.locator(".notice p")).to_have_text(["“knok” is ignored. Did you mean “knock”?"])
    expect(page.locator("#game-name")).to_have_text("Gin Rummy")

    visit(page, "?players=5&hand_size=10&stock_out=block&second_stock_out=stalemate")
    expect(page.locator("#notices")).to_contain_text("stock")
