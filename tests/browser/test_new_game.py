"""A game that gives only its rules, in a page built with nothing else added. See tests/new_game."""

from playwright.sync_api import expect

from tests.browser.players import NEEDS_THE_PLAYER, Tapper, cards_in
from tests.browser.test_history import dialog, press
from tests.new_game.project import python, with_new_game
from tools.server import serving


def play_out(page):
    """Draw and discard until the bot has won, or the stock is spent."""
    player = Tapper(page, touch=True)
    while page.wait_for_selector(NEEDS_THE_PLAYER, state="attached") and page.is_hidden("#result"):
        if player.button("Draw").is_visible():
            player.make("draw stock")
        player.make(f"discard {cards_in(page)[0]}")


def test_it_has_a_tile_rules_a_table_with_its_own_move_bots_and_a_pad(tmp_path, new_page, visit, watch):
    python(with_new_game(tmp_path), "build.py")
    with serving(tmp_path / "dist") as server:
        watch.allow_origin(server.url)
        page = visit(new_page(phone=True), server.url + "?pace=instant")
        page.get_by_role("radio", name="Burn Rummy").check()
        press(page, "How to play")
        expect(dialog(page, "How to play")).to_contain_text("you may throw one more card away")
        page.keyboard.press("Escape")

        visit(page, server.url + "?game=burn&seed=1&pace=instant")
        player = Tapper(page, touch=True)
        player.make("draw stock")
        player.select("KS")
        press(page, "Other moves")
        press(dialog(page, "Other moves"), "Burn the K♠.")
        expect(page.locator("#log")).to_contain_text("You burn the K♠.")
        expect(player.button("Other moves")).to_be_hidden()
        visit(page, page.url)
        assert cards_in(page, "#discard") == ["KS"]
        play_out(page)
        expect(page.locator("#result")).to_contain_text("Olive goes out.")

        press(page, "Menu", "Score pad")
        pad = dialog(page, "Score pad")
        pad.get_by_role("combobox", name="Game").select_option("burn")
        press(pad, "Start")
        pad.get_by_role("radio", name="Player 2", exact=True).check()
        for field, points in zip(pad.get_by_label("Points", exact=True).all(), ("-7", "12"), strict=True):
            field.fill(points)
        press(pad, "Add the hand")
        expect(page.locator(".pad-total strong")).to_have_text(["−7", "12"])
