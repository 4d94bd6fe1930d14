"""A double tap or a held key has one effect, and quick taps on different things each have theirs."""

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.crowds import CROWDS
from tests.browser.players import (
    TWO_FRAMES,
    Tapper,
    cards_in,
    double_tap,
    hurried,
    middle_of,
    saved_game,
    set_out,
    wait_for_turn,
)

INSTANT = "?pace=instant"
SMALL_PHONE = {"width": 390, "height": 664}


def moves_of(page):
    return [str(move) for move in saved_game(page).hands[-1].moves]


def ready_to_knock():
    hands = ["5S 6S 7S 9C TC JC KS KC KD 2D", "2S 2C 3D 2H 8S 8C 8D 9S 7C AC"]
    return rummy.from_position("gin", hands, stock="QH 3H 4H 5H", discard="4D")


def one_card_left(**options):
    game = rummy.from_position("classic", ["7H 8H", "3C 9C"], discard="9H", seed=1, **options)
    game.play("draw discard")
    game.play("meld 7H 8H 9H")
    return game


def hold(page, key):
    for _repeat in range(4):
        page.keyboard.down(key)
        page.evaluate(TWO_FRAMES)
    page.keyboard.up(key)


def test_new_game_does_not_answer_its_own_question(new_page, visit):
    page = visit(
        set_out(new_page(phone=True, viewport=SMALL_PHONE), rummy.new_game("classic", seed=7)), INSTANT
    )
    before = rummy.dumps(saved_game(page))
    page.tap("#table-menu")
    page.tap("[data-action=home]")
    page.tap("#play")
    costly = page.get_by_role("button", name="Start a new game").bounding_box()
    page.keyboard.press("Escape")
    button = page.locator("#play").bounding_box()
    top, bottom = max(button["y"], costly["y"]), min(box["y"] + box["height"] for box in (button, costly))
    assert top < bottom, "the answer no longer opens under the button, so this test shows nothing"

    double_tap(page, (button["x"] + 40, (top + bottom) / 2), touch=True)
    expect(page.get_by_role("dialog")).to_contain_text("You have a game in progress")
    assert rummy.dumps(saved_game(page)) == before


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_draw_does_not_knock(new_page, visit, touch):
    page = visit(set_out(new_page(phone=touch), ready_to_knock()), INSTANT)
    draw = page.locator("#main-action").bounding_box()
    spot = draw["x"] + 20, draw["y"] + 20
    double_tap(page, spot, touch, slip=14)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot) == "main-action"
    expect(page.locator("[data-button=knock]")).to_be_visible()
    expect(page.locator("#status")).to_have_attribute("data-mood", "turn")
    assert moves_of(page) == ["draw stock"]


def test_pass_passes_one_card_by_finger_or_by_key(new_page, visit):
    page = visit(set_out(new_page(phone=True), rummy.new_game("conquian", seed=6)), INSTANT)

    def passes_after(first, second):
        wait_for_turn(page)
        first()
        wait_for_turn(page)  # the bot has moved, and the next card is on offer
        moves = moves_of(page)
        with hurried(page):
            second()
        wait_for_turn(page)
        return moves_of(page)[len(moves) :]

    def tap():
        page.touchscreen.tap(*middle_of(page.locator("[data-button=pass]")))

    assert passes_after(tap, tap) == []
    assert passes_after(lambda: page.keyboard.press("p"), lambda: page.keyboard.press("p")) == []
    page.focus("#main-action")
    assert passes_after(lambda: page.keyboard.down("Enter"), lambda: hold(page, "Enter")) == []
    assert len(moves_of(page)) >= 3


def test_pass_is_about_another_card_once_an_instant_bot_has_moved(page, visit):
    visit(set_out(page, rummy.new_game("conquian", seed=6)), INSTANT)
    with hurried(page):
        page.mouse.move(*middle_of(page.locator("[data-button=pass]")))
        page.mouse.down()
        page.keyboard.press("p")
        wait_for_turn(page)
        moves = moves_of(page)
        page.mouse.up()
    assert moves_of(page) == moves


@pytest.mark.parametrize(("label", "target"), [("Next hand", 100), ("Play again", 1)])
def test_dealing_does_not_make_the_first_move(new_page, visit, label, target):
    page = visit(set_out(new_page(phone=True), one_card_left(target=target)), INSTANT)
    x, y = middle_of(page.get_by_role("button", name=label))
    spot = x + 60, y  # where the button to draw will be
    page.touchscreen.tap(*spot)
    expect(page.locator("#hand .card")).to_have_count(10)
    wait_for_turn(page)
    with hurried(page):
        page.touchscreen.tap(*spot)
    assert len(cards_in(page)) == 10
    page.touchscreen.tap(*spot)
    assert len(cards_in(page)) == 11


def test_passing_the_device_shows_no_hand_and_a_player_can_hide_theirs(new_page, visit, axe):
    game = rummy.from_position("classic", ["2C 9H KD", "7H 8H"], stock="4S 5S 6S 7S", discard="QC", seed=1)
    page = visit(set_out(new_page(phone=True), game, ("Ann", "Bo")), INSTANT)
    player, hide = Tapper(page, touch=True), page.get_by_role("button", name="Hide my cards")
    expect(hide).to_be_hidden()
    player.press(player.button("Show my cards"))
    player.make("draw stock")
    hand = cards_in(page)
    assert axe(page) == []
    hide.tap()
    assert not set(hand) & set(cards_in(page, "body"))
    player.press(player.button("Show my cards"))
    assert cards_in(page) == hand

    player.select("9H")
    double_tap(page, player.button("Discard"), touch=True)
    expect(page.locator("#status")).to_have_text("Pass the device to Bo.")
    assert cards_in(page) == []

    player.press(player.button("Show my cards"))
    player.make("draw discard")
    player.make("meld 7H 8H 9H")
    double_tap(page, player.button("Next hand"), touch=True)
    expect(page.locator("#cover")).to_be_visible()


def test_quick_taps_on_different_things_all_count(new_page, visit):
    game = rummy.from_position(
        "classic", ["2S 3S 4S 7H 8H 9H 2C 5C 9D KD", "3C 9C"], stock="QH 6D AD", discard="KC"
    )
    page = visit(set_out(new_page(phone=True), game), INSTANT)
    player = Tapper(page, touch=True)
    with hurried(page):
        for move in ("draw stock", "meld 2S 3S 4S"):
            player.make(move)
        # Each pair of taps lies close together, on either side of an edge.
        seven, eight, nine = (player.card(card).bounding_box() for card in ("7H", "8H", "9H"))
        y = eight["y"] + 40
        for x in (seven["x"] + seven["width"] - 8, eight["x"] + 8, nine["x"] + 8):
            page.touchscreen.tap(x, y)
        player.press(player.button("Meld"))
        player.select("KD")
        player.press(player.button("Discard"))
        page.tap("#table-menu")
        page.tap("[data-action=settings]")
    assert moves_of(page)[:4] == ["draw stock", "meld 2S 3S 4S", "meld 7H 8H 9H", "discard KD"]

    sounds = page.get_by_label("Sounds")
    sounds.scroll_into_view_if_needed()
    double_tap(page, page.get_by_text("Sounds"), touch=True)
    expect(sounds).not_to_be_checked()
    with hurried(page):
        page.get_by_label("Your name").press_sequentially("Anna Lee")
    expect(page.get_by_label("Your name")).to_have_value("Anna Lee")


def test_a_button_that_changes_under_a_resting_finger_is_not_pressed(page, visit):
    visit(set_out(page, ready_to_knock()), INSTANT)
    with hurried(page):
        x, y = middle_of(page.locator("#main-action"))
        page.mouse.move(x + 100, y)
        page.mouse.down()
        page.keyboard.press("s")
        page.mouse.up()
    expect(page.locator("#status")).to_have_attribute("data-mood", "turn")  # Discard would have been refused
    assert moves_of(page) == ["draw stock"]


def test_the_browsers_own_keys_may_be_held(page, visit):
    visit(page).evaluate("window.heard = 0; document.addEventListener('keydown', () => { window.heard++; })")
    page.keyboard.down("Control")
    with hurried(page):
        hold(page, "-")
    assert page.evaluate("window.heard") == 5


def test_no_question_opens_on_its_costly_answer(page, visit):
    visit(set_out(page, CROWDS["indian"]()), INSTANT)
    player = Tapper(page)
    player.select("9C")
    player.button("Declare").focus()
    hold(page, "Enter")
    expect(player.button("Declare anyway")).to_be_visible()
    expect(player.button("Cancel")).to_be_focused()
    page.keyboard.press("Enter")

    page.click("#table-menu")
    page.click("[data-action=data]")
    player.press(player.button("Delete your record"))
    expect(player.button("Cancel")).to_be_focused()

    visit(page, "?game=indian&seed=1&pace=instant")
    player.press(player.button("Drop"))
    expect(player.button("Cancel")).to_be_focused()
