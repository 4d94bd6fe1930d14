"""The screens pass axe-core in every theme and work at 200% zoom, and motion can be stopped."""

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.crowds import CROWDS
from tests.browser.players import FILL, Tapper, problems_once_settled, set_out
from tests.history.lives import played, stored_history

TOO_WIDE = """() => [...document.querySelectorAll('#start-screen, #table, .dialog-body, .button, label')]
    .filter(box => box.checkVisibility() && box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
    .map(box => `${box.id || box.className}: ${box.textContent.trim().slice(0, 20)}`)"""


@pytest.fixture
def check(axe):
    """axe finds nothing, and on a phone at 200% zoom nothing is cut off or scrolls sideways."""

    def check_screen(page):
        assert axe(page) == []
        size = page.viewport_size
        page.set_viewport_size({"width": 180, "height": 320})
        assert problems_once_settled(page, TOO_WIDE) == []
        page.set_viewport_size(size)

    return check_screen


def check_dialog(page, check, *buttons):
    for name in buttons:
        control = (
            page.get_by_text(name, exact=True)
            if name == "More"
            else page.get_by_role("button", name=name, exact=True)
        )
        control.last.click()
    # A feature's dialog comes a moment later, in the place of the menu.
    wanted = 'dialog[open]:not([data-dialog="menu"])' if buttons[1:] else "dialog[open]"
    expect(page.locator(wanted).last).to_be_visible()
    check(page)
    page.keyboard.press("Escape")


def test_the_start_screen_and_its_dialogs(new_page, visit, check):
    page = visit(new_page(phone=True), "?pace=instant&bots=nobody")
    check(page)
    for buttons in (
        ["Menu"],
        ["Menu", "Settings"],
        ["Menu", "More", "Keyboard"],
        ["House rules"],
        ["Pass and play"],
    ):
        check_dialog(page, check, *buttons)
    page.get_by_role("button", name="Pass and play").click()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#cover")).to_be_visible()
    check(page)


def test_the_dialogs_of_features(new_page, visit, check):
    page = visit(new_page(phone=True), "?pace=instant")
    page.evaluate(FILL, stored_history([played("gin")], 3))
    for name in ("How to play", "Your record", "Score pad", "Your data"):
        check_dialog(page, check, "Menu", name)
    check_dialog(page, check, "Menu", "More", "Embed")
    page.get_by_role("button", name="Play online").click()
    page.click(".online-details summary")
    check(page)
    check_dialog(page, check, "Servers")


def test_the_check_sees_a_fault_of_one_theme(page, visit, axe):
    visit(page).evaluate("""() => {
        document.querySelector('.masthead p').style.color = 'light-dark(white, #333)';
    }""")
    assert [fault.split(":")[0] for fault in axe(page)] == [
        "dark, color-contrast",
        "contrast, color-contrast",
    ]


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_each_table_and_its_dialogs(new_page, visit, check, variant):
    page = visit(set_out(new_page(phone=variant != "gin"), CROWDS[variant]()), "?pace=instant")
    page.locator("#hand .card").first.click()
    check(page)
    dialogs = {
        "classic": [["Sort"], ["Log"], ["Menu", "Score sheet"], ["Menu", "The table in words"]],
        "indian": [["Menu", "More", "Check the shuffle"]],
        "500": [["Take more"]],
        "conquian": [["Rearrange"]],
    }
    for buttons in dialogs.get(variant, []):
        check_dialog(page, check, *buttons)
    if variant == "gin":
        Tapper(page).make("knock QH")
        expect(page.locator("#result")).to_be_visible()
        check(page)
        page.click("#review-hand")
        expect(page.locator(".review-luck")).to_be_visible()
        check(page)
        page.locator(".review-moves [data-grade]").first.click()
        page.get_by_role("button", name="All hands").click()
        check(page)
        page.keyboard.press("Escape")
        check_dialog(page, check, "Share")


def test_reduced_motion_moves_no_card(new_page, visit):
    page = visit(new_page(reduced_motion="reduce"), "?game=classic&seed=7")
    page.evaluate("""() => {
        window.moved = 0;
        for (const kind of ['animationstart', 'transitionrun']) addEventListener(kind, () => window.moved++);
    }""")
    Tapper(page).play(most=2)
    assert page.evaluate("window.moved") == 0
