"""The daily deal and the streak, over midnight, a long flight, an export and an import."""

import re
from datetime import datetime

from playwright.sync_api import expect

from rummy.bots import finish
from tests.browser.company import button
from tests.browser.players import cards_in
from tests.browser.test_layout import problems_on_each_screen
from tests.browser.test_shared_deals import drop
from web.deals import deals
from web.deals.daily import tries
from web.table.model.wording import signed

CLOCK = "{ const now = Date.now; Date.now = () => now() + Number(localStorage.skew ?? 0); }"
SET_CLOCK = "time => { localStorage.skew = 0; localStorage.skew = time - Date.now(); }"


def set_clock(page, moment):
    page.evaluate(SET_CLOCK, datetime.fromisoformat(moment).timestamp() * 1000)


def home(page):
    button(page, "Menu").click()
    button(page, "Start screen").click()


def figures(page, within="#result-occasion"):
    return page.locator(f"{within} dd")


def test_a_streak_survives_midnight_a_flight_east_export_and_import(new_page, visit, axe, tmp_path):
    page = new_page(phone=True, timezone_id="America/Los_Angeles")
    page.add_init_script(CLOCK)
    visit(page, "?pace=instant").check("[name=game][value=indian]")
    daily, tick = page.locator("#start-form [data-action=daily]"), page.locator("[data-action=daily] .tick")
    set_clock(page, "2030-01-30T23:00-08:00")
    daily.click()
    expect(page.locator("#game-goal")).to_contain_text("Daily deal · Jan 30")
    hand = sorted(cards_in(page))
    set_clock(page, "2030-01-31T00:01-08:00")
    drop(page)
    par = signed(finish(tries.par("indian", "2030-01-30")))
    expect(figures(page)).to_have_text(["−20", par, "1 day"])
    assert "match" not in page.inner_text("#result-title")
    assert (axe(page), problems_on_each_screen(page)) == ([], {})

    button(page, "Play again").click()
    expect(page.locator("#game-goal")).to_contain_text("Practice · Jan 30")
    assert sorted(cards_in(page)) == hand
    drop(page)
    expect(page.locator("#result-occasion")).to_contain_text("Practice does not count.")
    home(page)
    expect(tick).to_be_hidden()
    daily.click()
    expect(page.locator("#game-goal")).to_contain_text("Daily deal · Jan 31")
    assert sorted(cards_in(page)) == sorted(map(str, deals.daily("indian", "2030-01-31").view(0).hand))
    drop(page)
    expect(figures(page)).to_have_text(["−20", re.compile(r"\d"), "2 days"])
    button(page, "Share").click()
    said = page.input_value("#daily-result")
    assert re.fullmatch(
        r"Indian.* · Daily deal · Jan 31, 2030\nScore −20 · Par \S+( ⭐)?\nStreak: 2 days", said
    )
    page.keyboard.press("Escape")
    home(page)
    expect(tick).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('history.match')).length") == 2
    button(page, "Menu").click()
    button(page, "Your data").click()
    with page.expect_download() as export:
        page.click("[data-action=data-export]")
    export.value.save_as(tmp_path / "export.json")

    # 1 February went by in the air.
    far = new_page(timezone_id="Australia/Sydney")
    far.add_init_script(CLOCK)
    set_clock(visit(far), "2030-02-02T09:00+11:00")
    button(far, "Menu").click()
    button(far, "Your data").click()
    far.set_input_files("[type=file]", tmp_path / "export.json")
    expect(far.get_by_role("row", name="Days in your calendar")).to_contain_text("2")
    far.click("[value=import]")
    expect(far.get_by_role("dialog")).to_contain_text("Imported.")
    visit(far, "?daily=indian&pace=instant")
    drop(far)
    expect(figures(far).last).to_have_text("3 days")
    visit(far, "?daily=indian")
    button(far, "Earlier month").click()
    expect(far.locator(".calendar-days button")).to_have_text(["30", "31"])
    far.locator(".calendar-days button").first.click()
    expect(far.locator(".calendar [role=status]")).to_contain_text(f"Score −20 · Par {par}")
    assert axe(far) == []
    far.click("[value=more]")
    expect(far.locator("#game-name")).to_have_text("Indian Rummy")
    far.go_back()
    set_clock(far, "2030-02-04T09:00+11:00")
    button(far, "Puzzles").click()
    expect(figures(far, "dialog")).to_have_text(["0 days", "3 days"])
