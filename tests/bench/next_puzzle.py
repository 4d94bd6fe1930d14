"""The next puzzle: from the tap to its cards on the table, and from an answer to its verdict, in Chromium.

python build.py bench next_puzzle [GAME ...] [--puzzles 8] [--slowdown 1]
"""

import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from rummy.coach.puzzles import bank, daily
from tests.bench.each_game import arguments
from tests.browser.players import UNHURRIED, Tapper
from tools import browsers, site
from tools.server import serving
from web.data.days import today

STOPWATCH = "addEventListener('click', () => { window.tapped = performance.now(); }, true)"
WATCH = """selector => {
    const frame = () => new Promise(requestAnimationFrame);
    window.shown = (async () => {
        while (!document.querySelector(selector)) await frame();
        await frame();
        return performance.now() - tapped;
    })();
}"""
ASKED = "html[data-screen=table] #table:not(:has(#verdict)) #hand .card"


def timed(page, selector, act):
    page.evaluate(WATCH, selector)
    act()
    return page.evaluate("shown")


def main():
    args = arguments(__doc__, puzzles=8, slowdown=1)
    print("Longest waits in ms (goal 1,000): for the first puzzle, a next one, and a verdict")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.build(), Path(folder))
        with serving(Path(folder)) as server, browsers.launch_chromium(playwright) as browser:
            for variant in args.games:
                with browser.new_context(service_workers="block") as context:
                    context.add_init_script(f"{UNHURRIED}; {STOPWATCH}")
                    waits = go_through(context.new_page(), server.url, variant, args)
                print(f"{variant:9}", *(f"{wait:6.0f}" for wait in waits), flush=True)


def go_through(page, url, variant, args):
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]", state="attached")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": args.slowdown})
    page.check(f"[name=game][value='{variant}']")
    page.click("[data-action=today]")
    first, nexts, verdicts = timed(page, ASKED, page.locator("[value=more]").click), [], []
    puzzles = [each for place, each in enumerate(bank(variant)) if (variant, place) != daily(today())]
    for puzzle in puzzles[::-1][: args.puzzles]:
        verdicts.append(timed(page, "#verdict", partial(Tapper(page).make, puzzle.best)))
        nexts.append(timed(page, ASKED, page.locator("[data-button=next-puzzle]").click))
    return first, max(nexts), max(verdicts)


if __name__ == "__main__":
    main()
