"""Whichever of the start screen and the table was asked for last is the one that shows."""

from playwright.sync_api import expect

from tests.browser.players import PYTHON, catch_up

LEAVE_AS_THE_TABLE_OPENS = """
from web.app import app as shell

async def open_table(app, session, usual=shell.App.open_table, fetch=shell._controls_of):
    async def fetch_and_leave(variant):
        controls = await fetch(variant)
        app.go_home()
        return controls

    shell._controls_of = fetch_and_leave
    await usual(app, session)

shell.App.open_table = open_table
"""


def test_a_table_that_opens_just_after_the_last_was_left_is_not_hidden(page, visit):
    """The start screen hears of the leaving a task later, and by then another table may be open."""
    visit(page, "?pace=instant")
    page.evaluate(PYTHON, LEAVE_AS_THE_TABLE_OPENS)
    page.locator("#play").click()
    expect(page.locator("#hand [data-card]")).to_have_count(10)
    catch_up(page)
    assert page.locator("#hand").is_visible()
