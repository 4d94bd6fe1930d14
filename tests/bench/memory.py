"""The page's memory after 20 and after 200 hands in one tab."""

import argparse
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.players import PYTHON, wait_for_task
from tools import browsers, site
from tools.server import serving

GAME = "?game=classic&seed=1&pace=instant"

# Clicks the real controls from inside the page, which is many times faster than from outside.
PLAY_HANDS = """async (hands) => {
    const find = (selector) => document.querySelector(selector);
    const until = async (test) => {
        for (let waited = 0; !test(); waited++) {
            if (waited > 20_000) throw new Error(`stuck at: ${find("#status").textContent}`);
            await new Promise((resolve) => setTimeout(resolve, 4));
        }
    };
    const isOver = () => !find("#result").hidden;
    const held = () => document.querySelectorAll("#hand [data-card]");
    for (let played = 0; played < hands; played++) {
        if (isOver()) find("#main-action").click();
        await until(() => !isOver());
        while (true) {
            await until(() => isOver() || find("#status[data-mood=turn]"));
            if (isOver()) break;
            const count = held().length;
            find("#stock").click();
            await until(() => isOver() || held().length > count);
            held()[0]?.click();
            find("#discard").click();
            await until(() => isOver() || held().length === count);
        }
    }
}"""
OBJECTS = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"
EMPTY_CACHES = """
import sys
for module in [module for name, module in sys.modules.items() if name.startswith('rummy.')]:
    for function in vars(module).values():
        if hasattr(type(function), 'cache_info') and function.cache_info().maxsize:
            function.cache_clear()
"""
"""The engine's caches that have a limit. They fill over hundreds of hands, and would hide a leak."""
WASM_BYTES = "rummyBoot.python.then((python) => python._module.HEAPU8.length)"


@dataclass
class Use:
    process_mb: float | None
    heaps_mb: float
    python_objects: int
    uncached_objects: int
    nodes: int
    listeners: int


def measure(page):
    """What stays once the hands played are judged, and both languages have collected their garbage."""
    wait_for_task(page, "judge")
    tab = page.context.new_cdp_session(page)
    tab.send("Performance.enable")
    for _ in range(2):  # What one side lets go of frees the other side's proxies.
        objects = page.evaluate(PYTHON, OBJECTS)
        tab.send("HeapProfiler.collectGarbage")
    metrics = {metric["name"]: metric["value"] for metric in tab.send("Performance.getMetrics")["metrics"]}
    tab.detach()
    heaps = (metrics["JSHeapUsedSize"] + page.evaluate(WASM_BYTES)) / 1e6
    process = private_mb(page)
    uncached = page.evaluate(PYTHON, EMPTY_CACHES + OBJECTS)
    return Use(process, heaps, objects, uncached, metrics["Nodes"], metrics["JSEventListeners"])


def private_mb(page):
    """The tab's footprint as Chromium's task manager counts it, on Linux: anonymous pages and swap."""
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
        "processInfo"
    ]
    busiest = max(
        (each for each in processes if each["type"] == "renderer"), key=lambda each: each["cpuTime"]
    )
    status = Path(f"/proc/{busiest['id']}/status")
    if not status.exists():
        return None
    return sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s+(\d+)", status.read_text()))) * 1024 / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    last = parser.parse_args().hands
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as driver,
    ):
        site.write(site.build(), Path(folder))
        page = browsers.launch_chromium(driver).new_page()
        page.goto(server.url + GAME)
        page.wait_for_selector("html[data-state=ready]", timeout=120_000)
        print("hands  process MB  JS + Python heaps MB  Python objects  outside caches  DOM nodes  listeners")
        uses, played = [], 0
        for hands in (last // 10, last):
            page.evaluate(PLAY_HANDS, hands - played)
            use, played = measure(page), hands
            uses.append(use.process_mb or use.heaps_mb)
            process = f"{use.process_mb:.1f}" if use.process_mb else "-"
            counts = f"{use.python_objects:15} {use.uncached_objects:15} {use.nodes:10} {use.listeners:10}"
            print(f"{hands:5} {process:>11} {use.heaps_mb:21.1f} {counts}", flush=True)
    print(f"Most: {max(uses):.0f} MB (target 200). Growth: {uses[1] / uses[0] - 1:+.1%} (target 10%)")


if __name__ == "__main__":
    main()
