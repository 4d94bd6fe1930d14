"""Chromium, Firefox and WebKit each start the page and play. WebKit plays a whole hand, at phone size."""

import os
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser import test_layout
from tests.browser.conftest import PHONE
from tests.browser.turns import CLASSIC, take_turn
from tools import browsers

HAND = "?game=classic&seed=7&pace=instant&bots=expert"
PROBLEMS = test_layout.PROBLEMS.rstrip().removesuffix(";")
FRAME = """
const frame = Object.assign(document.createElement('iframe'), {src: arguments[0]}, arguments[1]);
frame.style.cssText = 'position: fixed; inset: 0; z-index: 99; border: 0';
document.body.append(frame);
"""
STANDING = """() => {
    const find = selector => document.querySelector(selector);
    if (find('#result:not([hidden])')) return 'result';
    if (!find('#status[data-mood=turn]') || document.getAnimations().length) return 'waiting';
    return `${find('#main-action').dataset.button} ${document.querySelectorAll('#hand .card').length}`;
}"""


def test_chromium(page, visit):
    take_turn(visit(page, CLASSIC))


def test_firefox(firefox_page, visit):
    take_turn(visit(firefox_page, CLASSIC))


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def test_webkit(playwright, site_url):
    program = browsers.installed("webkit")
    if program is None:
        with playwright.webkit.launch() as webkit:
            page = webkit.new_page(viewport=PHONE["viewport"])
            page.goto(site_url + HAND)
            play_a_hand(lambda script: page.evaluate(f"({script})()"), page.click)
        return

    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            # Its window cannot be as small as a phone, but a frame can. A script has no policy against one.
            driver.get(site_url + "embed.js")
            driver.execute_script(FRAME, site_url + HAND, PHONE["viewport"])
            driver.switch_to.frame(0)
            play_a_hand(
                lambda script: driver.execute_script(f"return ({script})()"),
                lambda selector: driver.find_element(By.CSS_SELECTOR, selector).click(),
            )


def play_a_hand(run, click):
    """Draws and discards until the bot goes out. The layout is checked at every turn, and on the sheet."""

    def wait_for(*wanted):
        deadline = time.monotonic() + 60
        while (found := run(STANDING)) not in wanted:
            assert time.monotonic() < deadline, found
            time.sleep(0.05)
        return found

    turns = 0
    while wait_for("draw 10", "result") != "result":
        assert run(PROBLEMS) == []
        click("#stock")
        wait_for("discard 11")
        click("#hand [data-new]")
        click("#main-action")
        turns += 1
    assert turns > 1
    assert run("() => [innerWidth, innerHeight]") == list(PHONE["viewport"].values())
    assert run(PROBLEMS) == []
