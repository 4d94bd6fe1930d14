"""The daily deal, its proof, and the links that share a hand."""

import datetime

from playwright.sync_api import expect

from tests.browser.company import button
from tests.browser.players import cards_in
from web.deals import deals
from web.sharing.verdicts import commitment

ONE_LINK_UPON_ANOTHER = """link => {
    new MutationObserver((_changes, observer) => {
        observer.disconnect();
        location.hash = link.slice(0, -12);
    }).observe(document.querySelector('#table-panel'), {childList: true});
    location.hash = link;
}"""


def drop(page):
    button(page, "Drop").click()
    page.locator("dialog[open] .choices button").first.click()


def test_the_daily_deal_is_proven_and_becomes_a_challenge_and_a_replay(new_page, visit, axe):
    page, friend = visit(new_page(phone=True, timezone_id="UTC"), "?pace=instant"), new_page()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.check("[name=game][value=indian]")
    days = [datetime.datetime.now(datetime.UTC).date()]
    button(page, "Daily deal").click()
    page.wait_for_selector("#hand [data-card]")
    days.append(datetime.datetime.now(datetime.UTC).date())  # Midnight may pass meanwhile.
    games = [deals.daily("indian", day.isoformat()) for day in days]
    hand = sorted(cards_in(page))
    game = next(game for game in games if sorted(map(str, game.view(0).hand)) == hand)
    secret = game.hands[0].secret

    button(page, "Menu").click()
    page.get_by_text("More", exact=True).click()
    button(page, "Check the shuffle").click()
    expect(page.get_by_role("dialog")).to_contain_text(commitment(secret))
    assert secret not in page.content()
    page.keyboard.press("Escape")
    drop(page)
    expect(page.locator("#result-occasion")).to_contain_text("−20")
    button(page, "Menu").click()
    page.get_by_text("More", exact=True).click()
    button(page, "Check the shuffle").click()
    expect(page.get_by_role("dialog")).to_contain_text("Shuffle verified")
    expect(page.get_by_role("dialog")).to_contain_text(secret)
    page.keyboard.press("Escape")
    button(page, "Share").click()
    expect(page.locator("#challenge-link")).to_be_visible()
    assert secret not in page.inner_text("dialog[open]") and axe(page) == []
    assert any("web-deals" in url for url in asked) and not any("web-online" in url for url in asked)

    visit(friend, page.input_value("#challenge-link"))
    expect(friend.locator("#notices")).to_contain_text("scored −20")
    friend.reload()
    expect(friend.locator("#game-goal")).to_contain_text("Score to beat: −20")
    assert sorted(cards_in(friend)) == hand
    drop(friend)
    expect(friend.locator("#result-occasion")).to_contain_text("Your friend scored −20.")

    friend.goto(page.input_value("#hand-link"))
    expect(friend.locator(".review-summary")).to_be_visible()
    friend.reload()
    expect(friend.locator(".review-summary")).to_be_visible()
    friend.goto(page.input_value("#hand-link")[:-12])
    expect(friend.get_by_role("dialog").last).to_contain_text("cut off or damaged")
    friend.wait_for_url(lambda url: "#" not in url)  # A refused link waits for no other link's dialog.

    # A link that arrives just as the last one opens is not wiped from the address with it.
    button(friend, "OK").click()
    friend.keyboard.press("Escape")
    expect(friend.locator("dialog[data-dialog], .review")).to_have_count(0)
    friend.evaluate(ONE_LINK_UPON_ANOTHER, page.input_value("#hand-link").partition("#")[2])
    expect(friend.get_by_role("dialog").last).to_contain_text("cut off or damaged")
