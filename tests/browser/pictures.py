"""Takes the manual's pictures from the built page: `python -m tests.browser.pictures`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import rummy
from tests.browser.conftest import PHONE
from tests.browser.players import FILL, UNHURRIED, Tapper, keen_move, set_out
from tests.history.lives import played, stored_history
from tools import browsers, server, site

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
JPEG = {"type": "jpeg", "quality": 82}
ROW = '<body style="margin:0"><div style="display:inline-flex;gap:16px;background:#fff">{}</div>'


def after(variant, players, seed, count):
    """The game at the first seat's next play after so many moves, or else at the end of the hand."""
    game, bot = rummy.new_game(variant, players, seed), rummy.make_bot("casual", seed=1)
    while game.hand_result is None and (count > 0 or game.turn or game.view(0).phase == "draw"):
        game.play(keen_move(bot, game.view(game.turn)))
        count -= 1
    return game


class Studio:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def shoot(self, game=None, *buttons, address="", stored=None, screen=PHONE):
        with self.browser.new_context(**screen, service_workers="block") as context:
            context.add_init_script(UNHURRIED)
            page = set_out(context.new_page(), game) if game else context.new_page()
            page.goto(f"{self.url}?pace=instant{address}")
            page.wait_for_selector("html[data-state=ready]", state="attached")
            page.evaluate(FILL, stored or {})
            for name in buttons:
                page.get_by_text(name, exact=True).filter(visible=True).last.click(force=True)
                page.wait_for_timeout(1500)  # for the coach to think
            page.wait_for_timeout(1500)
            return page.screenshot()

    def daily(self):
        """A daily deal's result, the dialog of the day, and a puzzle's verdict."""
        with self.browser.new_context(**PHONE, service_workers="block") as context:
            context.add_init_script(UNHURRIED)
            page, shots = context.new_page(), []
            page.goto(f"{self.url}?pace=instant&daily=gin")
            page.click("[data-action=dismiss-notice]")
            for act in (
                Tapper(page).play,
                page.locator("#result [data-action=today]").click,
                lambda: [page.click(each) for each in ("[value=more]", "#hand .card >> nth=-1", "#discard")],
            ):
                act()
                page.wait_for_timeout(3500)  # for the confetti to fall
                shots.append(page.screenshot())
            return shots

    def save(self, name, *shots):
        images = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots
        )
        with self.browser.new_context(viewport={"width": 1600, "height": 900}) as context:
            page = context.new_page()
            page.set_content(ROW.format(images))
            page.locator("div").screenshot(path=FOLDER / f"{name}.jpg", **JPEG)


def take_all(studio):
    shoot, save = studio.shoot, studio.save
    save("table", shoot(after("classic", 4, 3, 22), screen={"viewport": {"width": 1440, "height": 900}}))
    seats = {"500": 3, "gin": 2, "indian": 4, "contract": 4}
    save("games", *[shoot(after(variant, players, 3, 16)) for variant, players in seats.items()])
    save(
        "coach",
        shoot(address="&lesson=classic"),
        shoot(after("gin", 2, 3, 10), "Hint"),
        shoot(after("gin", 2, 3, 999), "Review", "First mistake"),
    )
    save("daily", *studio.daily())
    matches = [played(variant, seed) for seed in range(3) for variant in rummy.VARIANTS]
    record = {"stored": stored_history(matches, 40)}
    save(
        "record",
        *[shoot(None, "Menu", "Your record", tab, **record) for tab in ("Statistics", "History", "Luck")],
    )


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.build(), Path(folder))
        with server.serving(Path(folder)) as served, browsers.launch_chromium(playwright) as browser:
            take_all(Studio(browser, served.url))


if __name__ == "__main__":
    main()
