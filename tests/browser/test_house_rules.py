"""House rules are found by name, chosen in a form that warns and refuses in a player's words, and sent."""

import json
import re

from playwright.sync_api import expect

from tests.browser.company import fenced
from tests.browser.players import FILL, SAVED_GAMES, saved_game


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).last.click()


def test_the_form_warns_of_a_tiny_stock_and_names_a_refused_rule_by_its_label(new_page, visit):
    page = visit(new_page(phone=True))
    page.evaluate(
        FILL, {"rummy.settings": json.dumps({"version": 1, "rules": {"classic": {"later_rule": 2}}})}
    )
    visit(page)
    page.get_by_label("Players", exact=True).select_option("5")
    page.get_by_role("button", name="House rules").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Points to open").fill("7")
    press(form, "Higher", "Lower", "Lower", "Lower")
    expect(form.get_by_label("Points to open")).to_have_value("0")
    form.get_by_text("More rules").click()
    form.get_by_label("Cards each").select_option("13")
    form.get_by_role("button", name="Save").click()
    expect(form.get_by_role("alert")).to_contain_text("With 5 players, “Cards each” cannot be “13”.")

    form.get_by_label("Cards each").select_option("10")
    expect(form.get_by_role("status")).to_contain_text("next to no stock")
    expect(form.get_by_role("status")).to_be_in_viewport()
    expect(form.get_by_role("alert")).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    form.get_by_role("button", name="Save").click()
    expect(form).to_be_hidden()
    expect(page.locator("#house-rules .count")).to_have_text("1")
    stored = json.loads(page.evaluate("localStorage['rummy.settings']"))
    assert stored["rules"] == {"classic": {"later_rule": 2, "hand_size": 10}}  # a later version's rule stays

    page.get_by_label("Players", exact=True).select_option("6")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("With 6 players, “Cards each” cannot be “10”.")


def test_a_name_finds_a_preset_and_continue_tells_of_the_changed_rules(new_page, visit, site_url):
    page = new_page(phone=True)
    page.route("**/*.wasm", lambda route: None)
    page.goto(site_url, wait_until="domcontentloaded")
    search = page.get_by_role("searchbox")
    search.fill("STRAIGHT GIN")  # while the page loads
    page.unroute("**/*.wasm")
    expect(page.locator(".game-choice:visible")).to_have_text([re.compile("Gin Rummy.*Straight Gin", re.S)])
    search.press("Enter")
    expect(page.locator("#play")).to_be_focused()
    page.tap("#play")
    expect(page.locator("#hand .card")).to_have_count(10)
    assert saved_game(page).rules.changed_options() == {"knock": 0}

    page.tap("#table-menu")
    press(page, "Start screen")
    search.fill("")
    for control in [*page.locator(".game-choice").all(), page.locator("#continue")]:
        expect(control).to_be_in_viewport(ratio=1)
    expect(page.locator("#house-rules .count")).to_be_empty()
    press(page, "House rules", "Oklahoma Gin", "Save", "Continue")
    expect(page.get_by_role("dialog")).to_contain_text("The house rules have changed")
    press(page, "Start a new game")
    expect(page.locator("#table")).to_be_visible()
    assert saved_game(page).rules.options["knock"] == "upcard"
    assert len(page.evaluate(SAVED_GAMES)) == 1


def test_a_family_edits_its_contracts_names_them_and_sends_them(new_page, visit, axe):
    page, name = visit(new_page(phone=True)), "<b>Sunday</b>"
    page.get_by_role("searchbox").fill("Liverpool")
    press(page, "House rules", "Three short hands", "More runs", "Move later", "Add a hand", "Fewer runs")
    assert axe(page) == []
    press(page, "Name and send")
    page.get_by_label("Name", exact=True).fill("Ours")
    press(page, "OK", "Rename")
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    link = page.get_by_label("Link to these rules").input_value()
    press(page, "Delete")
    page.locator(".choices").get_by_role("button", name="Delete").click()
    expect(page.locator("[data-action=take-rules]")).to_have_text(["Usual rules"])
    page.keyboard.press("Escape")

    page.goto(link)
    received = page.get_by_role("dialog", name=name)
    expect(received).to_contain_text("Contracts: 1 set + 1 run, 2 sets + 1 run, 2 runs, 1 run")
    press(page, "Keep these rules", "Keep these rules")
    expect(page.locator("#chosen-game")).to_contain_text(f"House rules: {name}")
    assert [key for key in page.evaluate("Object.keys(localStorage)") if ".rules." in key] == [
        f"rummy.rules.contract.{name}"
    ]
    received.get_by_label("Players").select_option("3")
    received.get_by_role("button", name="Play").click()
    expect(page.locator("#seats .seat")).to_have_count(2)
    assert saved_game(page).rules.changed_options() == {"contracts": "sr,ssr,rr,r"}


def test_a_preset_in_the_address_fetches_its_game_alone_and_opens_a_waiting_room(new_page, visit):
    page, fetched = fenced(new_page()), []
    page.on("request", lambda request: fetched.extend(re.findall(r"rummy-games-([a-z_]+)", request.url)))
    visit(page, "?preset=oklahoma&target=50")
    assert saved_game(page).rules.changed_options() == {
        "knock": "upcard",
        "spades_double": "yes",
        "target": 50,
    }
    assert set(fetched) == {"gin"}
    visit(page, "?online=host&preset=kalooki")
    expect(page.locator(".online-game")).to_contain_text(re.compile("Rommé.*Jokers: 4", re.S))
