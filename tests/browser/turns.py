"""The shortest proof that a table works, for pages whose save a test cannot read."""

from playwright.sync_api import expect

CLASSIC = "?game=classic&seed=7&pace=instant"
YOUR_TURN = "#status[data-mood=turn]"


def take_turn(table):
    """Draws and discards in a two-player game of Classic, and sees the bot answer. `table` may be a frame."""
    cards = table.locator("#hand [data-card]")
    expect(table.locator(YOUR_TURN)).to_be_attached()
    expect(cards).to_have_count(10)
    table.locator("#stock").click()
    expect(cards).to_have_count(11)
    cards.last.click()
    table.locator("#discard").click()
    expect(cards).to_have_count(10)
    expect(table.locator(YOUR_TURN)).to_be_attached()
