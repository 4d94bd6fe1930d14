"""Time from a tap to the frame that shows its effect, at phone size, also with the processor slowed.

A time runs from the browser's stamp on the finger's release to the end of a frame's work on the main thread:
of the first frame, in which the card moves, and of the last that the tap changes. The floor is the first
frame of the same taps on a page whose handlers are cut off. Cards land, and the bots play, between the taps.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

import rummy
from tests.browser.players import UNHURRIED, Tapper, middle_of
from tools import browsers, server, site

SLOWDOWNS = (1, 4)
HANDS_OFF_SECONDS = 0.5
WARM_UP_SECONDS = 4
"""The floor is taken on a page at rest. One that cannot hear a finger would go on warming up under it."""
STOPWATCH = """{
    window.taps = [];
    const {get: trueTime} = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    const cards = () => [...document.querySelectorAll('#hand .card, #discard .card, #status')]
        .map(one => `${one.dataset.card ?? one.textContent} ${one.ariaPressed}`).join();
    const isLanding = ({attributeName, removedNodes: [gone]}) =>
        attributeName === 'class' || gone?.classList?.contains('passing');
    const isUnseen = change => isLanding(change) || change.target.matches('.ruler');
    let tap, before;
    const time = (name, mine = tap) => setTimeout(() => { mine[name] = performance.now() - mine.released; });
    const later = new MutationObserver(changes => {
        // A bot's move comes no sooner than 800 ms after the tap.
        if (performance.now() - tap.released > 750 || changes.every(isUnseen)) return;
        requestAnimationFrame(() => time('complete'));
    });
    window.getReady = () => { later.disconnect(); before = cards(); };
    addEventListener('pointerup', event => { tap = {released: trueTime.call(event)}; }, true);
    addEventListener('click', () => requestAnimationFrame(() => {
        window.taps.push(tap);
        time('first');
        setTimeout(() => {
            tap.shows = cards() !== before || document.getAnimations().length > 0;
            const all = {subtree: true, childList: true, attributes: true};
            later.observe(document.querySelector('#table'), all);
        });
    }), true);
}"""
CUT_OFF = """
for (const kind of ['pointerdown', 'pointerover', 'pointermove', 'pointerup', 'mousedown', 'click'])
    addEventListener(kind, event => event.stopImmediatePropagation(), true);
"""


class PatientTapper(Tapper):
    """Lets the cards land before each tap, and keeps out of the page until it has painted.

    Playwright's own `tap` and queries run scripts on the page's thread, which would be timed with the tap.
    """

    def __init__(self, page):
        super().__init__(page, touch=True)
        self.spots = []

    def press(self, control):
        self.tap(lambda: middle_of(control))

    def press_meld(self, number, wild=False):
        kind = "[data-stands-for]" if wild else ":not([data-stands-for])"
        card = self.meld(number).locator(f".card{kind}").first
        self.tap(lambda: tuple(card.bounding_box()[axis] + 8 for axis in "xy"))

    def tap(self, aim):
        self.page.wait_for_function("() => document.getAnimations().length === 0")
        self.spots.append(aim())
        self.page.evaluate("getReady()")
        self.page.touchscreen.tap(*self.spots[-1])
        time.sleep(HANDS_OFF_SECONDS)


@contextmanager
def dealt(browser, address, slowdown, look, script=""):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone, service_workers="block") as context:
        context.set_default_timeout(120_000)
        context.add_init_script(STOPWATCH + UNHURRIED + script)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("html[data-state=ready]", state="attached")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        time.sleep(look)
        yield PatientTapper(page)


def taps_in(browser, address, slowdown, moves, look):
    """Our taps, and those of the floor."""
    with dealt(browser, address, slowdown, look) as player:
        player.play(most=moves)
        ours = player.page.evaluate("window.taps")
    with dealt(browser, address, slowdown, WARM_UP_SECONDS, CUT_OFF) as idler:
        for spot in player.spots:
            idler.tap(lambda spot=spot: spot)
        return ours, idler.page.evaluate("window.taps")


def report(label, times):
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"  {label:<18}"
        + "".join(f"{each:>7.0f} ms" for each in (statistics.median(times), high, max(times)))
    )
    return high


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=10, help="the player's moves in each game")
    parser.add_argument("--games", nargs="+", choices=rummy.VARIANTS, default=rummy.VARIANTS)
    parser.add_argument("--slowdowns", nargs="+", type=int, default=SLOWDOWNS)
    parser.add_argument(
        "--look", type=float, default=0.0, help="seconds to look at the deal before the first tap"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.build(), Path(folder))
        with server.serving(Path(folder)) as served, browsers.launch_chromium(playwright) as browser:
            for slowdown in arguments.slowdowns:
                ours, floor = [], []
                for variant in arguments.games:
                    address = f"{served.url}?game={variant}&seed=1"
                    taps = taps_in(browser, address, slowdown, arguments.moves, arguments.look)
                    ours, floor = ours + taps[0], floor + taps[1]
                print(f"{f'Slowed {slowdown}x':<20}{'median':>10}{'95th':>10}{'worst':>10}")
                first = report("first frame", [tap["first"] for tap in ours])
                report("table complete", [tap.get("complete", tap["first"]) for tap in ours])
                least = report("handlers cut off", [tap["first"] for tap in floor])
                shown = sum(tap["shows"] for tap in ours)
                print(f"  {shown} of {len(ours)} first frames moved a card or changed the prompt.")
                print(f"  95th percentile: {first / least:.2f} times the floor", flush=True)
    print("Targets, slowed 4x: at most 2 times the floor, and complete within 250 ms.")


if __name__ == "__main__":
    main()
