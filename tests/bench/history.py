"""The start with 2,000 matches in the history, beside the start with none."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import rummy
from tests.bench.start import STOPWATCH
from tests.browser.players import FILL
from tests.history.lives import played, stored_history
from tools import browsers, site
from tools.server import serving

MATCHES = 2000
TARGET = 1.10
TIME_TO_SHOW = """([button, shown]) => new Promise(resolve => {
    const start = performance.now();
    const look = () =>
        document.querySelector(shown) ? resolve(performance.now() - start) : requestAnimationFrame(look);
    document.querySelector(button).click();
    look();
})"""


def launch(playwright, profile):
    """A new browser, which must read its storage from the disk."""
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=browsers.installed("chromium"),
        args=browsers.CHROMIUM_FLAGS,
        service_workers="block",
    )
    browser.add_init_script(STOPWATCH)
    return browser


def start(playwright, profile, url, keys):
    """Milliseconds to the start screen, which looks through storage for a game to continue."""
    with launch(playwright, profile) as browser:
        page = browser.new_page()
        page.wait_for_timeout(1000)  # The browser's own start must be over.
        page.goto(url, wait_until="commit")
        milliseconds = page.evaluate("started")["ms"]
        assert page.evaluate("localStorage.length") >= keys, "the history did not reach the disk"
        return milliseconds


def prepare(playwright, profile, url, stored):
    with launch(playwright, profile) as browser:
        page = browser.new_page()
        page.goto(url, wait_until="commit")
        page.evaluate("started")
        page.evaluate(FILL, stored)
        page.get_by_role("button", name="Menu").click()
        record = page.evaluate(TIME_TO_SHOW, ["[data-action=statistics]", ".history-panel > *"])
        print(f"{profile.name}: Your record opens in {record:.0f} ms")
        # Chromium writes storage and compiled code to the disk some seconds later.
        page.wait_for_timeout(15_000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    runs = parser.parse_args().runs
    games = [played(variant, seed) for seed in range(8) for variant in rummy.VARIANTS]
    full = stored_history(games, MATCHES, replay_room=3_500_000)
    size = sum(len(key) + len(text) for key, text in full.items())
    print(f"{MATCHES} matches and {len(full) - MATCHES} replays: {size / 1e6:.1f} million characters")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, histories = Path(name), {"none": {}, "full": full}
        site.write(site.build(), folder / "site")
        times = {profile: [] for profile in histories}
        with serving(folder / "site") as server:
            for profile, stored in histories.items():
                prepare(playwright, folder / profile, server.url, stored)
            for run in range(runs):  # In turns and in both orders, so that a busy moment costs both alike.
                for profile, stored in sorted(histories.items(), reverse=run % 2 == 1):
                    times[profile].append(start(playwright, folder / profile, server.url, len(stored)))
    medians = {profile: statistics.median(taken) for profile, taken in times.items()}
    for profile, taken in times.items():
        print(f"{profile}: median of {runs} {medians[profile]:.0f} ms ({min(taken):.0f} to {max(taken):.0f})")
    print(f"Ratio {medians['full'] / medians['none']:.2f} (target {TARGET:.2f})")


if __name__ == "__main__":
    main()
