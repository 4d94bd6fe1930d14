"""A seeded monkey taps, double-taps, drags, types, goes Back and reloads. RUMMY_MONKEY=2000 is a full run.

No error may escape, the page must always show the cards of the saved game, and play must be able to go on.
"""

import os
import random
from collections import Counter

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.players import (
    Tapper,
    catch_up,
    double_tap,
    drag,
    game_on_show,
    wait_for_task,
)

ACTS = int(os.environ.get("RUMMY_MONKEY", "200"))
CHECK_EVERY = 20
KEYS = [
    "s",
    "d",
    "m",
    "k",
    "p",
    "r",
    "u",
    "o",
    "l",
    "t",
    "?",
    "Enter",
    "Escape",
    "ArrowLeft",
    "Shift+ArrowRight",
]
# The monkey stays at the table: the menu and the features that take over the page have their own tests.
SPOTS = """() => {
    const features = '#hint, #review-hand, #share-hand';
    const within = document.querySelector('dialog[open]') ?? document.querySelector('#table');
    return [...within.querySelectorAll(`button:not(#table-menu, ${features}), #discard .card, #melds`)]
        .filter(one => one.checkVisibility({visibilityProperty: true}))
        .map(one => [one.getBoundingClientRect(), one.closest('#hand') ? 1 : 4])
        .map(([box, weight]) => [box.x + box.width / 2, box.y + box.height / 2, weight])
        .filter(([x, y]) => !document.elementFromPoint(x, y)?.closest(features));
}"""
SHOWN = """() => Object.fromEntries(['#hand', '#melds', '#discard'].map(zone =>
    [zone, [...document.querySelectorAll(`${zone} [data-card]`)].map(card => card.dataset.card)]))"""


def act(page, dice):
    spots = page.evaluate(SPOTS)
    start, end = (tuple(spot[:2]) for spot in dice.choices(spots, [spot[2] for spot in spots], k=2))
    match dice.choices(["tap", "double tap", "drag", "key", "back"], [9, 3, 4, 4, 1])[0]:
        case "tap":
            page.mouse.click(*start)
        case "double tap":
            double_tap(page, start, slip=dice.randrange(-6, 7))
        case "back":
            go_back(page)
        case "drag":
            drag(page, start, end)
        case "key":
            page.keyboard.press(dice.choice(KEYS))


def go_back(page):
    """Back closes one dialog. With none open it leaves the table, to which Continue returns."""
    dialogs = page.locator("dialog[open]")
    wait_for_task(page, "_show_rules")
    count = dialogs.count()
    page.go_back()
    if count:
        expect(dialogs).to_have_count(count - 1)
    else:
        page.click("#continue")
    expect(page.locator("#table")).to_be_visible()


def settle_and_check(page):
    wait_for_task(page, "_show_rules")
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
        catch_up(page)
    game = game_on_show(page)
    catch_up(page)
    view = game.view(0)
    cards = {
        "#hand": view.hand,
        "#melds": [card for meld in view.melds for card in meld.cards],
        "#discard": view.discard,
    }
    assert {zone: Counter(shown) for zone, shown in page.evaluate(SHOWN).items()} == {
        zone: Counter(map(str, held)) for zone, held in cards.items()
    }
    return game


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_monkey_loses_no_card_and_is_never_stuck(new_page, visit, variant):
    players = min(3, rummy.rules_type(variant).player_counts[-1])
    endless = "format=deals&max_hands=9999" if variant == "indian" else "target=999999"
    link = f"?game={variant}&players={players}&seed=1&bots=beginner&pace=instant&{endless}"
    page, dice = visit(new_page(viewport={"width": 360, "height": 640}), link), random.Random(variant)
    reloads = dice.sample(range(ACTS), ACTS // 200)
    for number in range(ACTS):
        act(page, dice)
        if number in reloads:
            visit(page, link)
        if number % CHECK_EVERY == 0:
            settle_and_check(page)

    before = settle_and_check(page)
    page.keyboard.press("Escape")
    if before.hand_result is None:
        Tapper(page).play(most=1)
    else:
        page.click("#main-action")
        page.wait_for_selector("#result", state="hidden")
    assert rummy.dumps(settle_and_check(page)) != rummy.dumps(before)
