"""rummy.html plays from disk, and asks nothing of any server."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import cards_in
from tests.browser.turns import take_turn
from tools import single_file


@pytest.fixture(scope="module")
def file_url(tmp_path_factory):
    return single_file.write(tmp_path_factory.mktemp("from a relative"), None).as_uri()


@pytest.mark.parametrize("browser", ["page", "firefox_page"])
def test_it_plays_saves_and_loads_features(request, browser, visit, watch, file_url):
    page = request.getfixturevalue(browser)
    watch.hosts.clear()
    visit(page, file_url + "?pace=instant")
    page.locator("#start-form [data-action=rules]").click()
    expect(page.get_by_role("dialog")).to_contain_text("House rules")
    page.keyboard.press("Escape")
    assert page.evaluate("rummyBoot.runScript('qrcode.js').then(() => typeof qrcode)") == "function"
    page.locator("#play").click()
    take_turn(page)
    hand = cards_in(page)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    assert cards_in(page) == hand
