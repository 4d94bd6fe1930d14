"""At an online table nothing happens behind a player's back, and nothing old is told as new."""

import re

from playwright.sync_api import expect

from tests.browser.company import Company, button, fenced, follow, give_name, invite, link_from, place_of
from tests.browser.test_online import end_by_dropping, host_by_link
from web.online import saves
from web.sharing import links
from web.sharing.fields import GameSetup

CHALLENGE = links.write(links.Challenge(GameSetup("gin", 2, {}), "cards", 0, "casual", "Cy", 5))


def test_the_host_hears_who_comes_and_goes_and_old_chat_stays_quiet(new_page, visit, watch, signal):
    watch.allow_origin(signal)
    host = host_by_link(fenced(new_page(), signal=signal), visit, "indian")
    link = link_from(host)
    room = links.write(links.read(link).room)  # As the first release wrote it: with no secret.
    Company(host).deal()
    guest = visit(fenced(new_page(phone=True)), f"{link.partition('#')[0]}#{room}")
    give_name(guest, "Ben")
    expect(host.locator("#notices")).to_contain_text("Ben wants to join.")
    host.click("#notices [data-action=notice-action]")
    button(host, "Let in: Ben").click()
    guest.wait_for_selector("#hand [data-card]")

    button(host, "Chat").click()
    button(host, "Good luck!").click()
    expect(guest.locator(".online-bubbles")).to_contain_text("Good luck!")
    guest.reload()
    guest.wait_for_selector("#hand [data-card]")
    assert guest.locator(".online-bubbles li").count() == 0
    expect(guest.locator("#table-tools [data-action=online-chat] .online-count")).to_be_empty()

    host.keyboard.press("Escape")
    end_by_dropping(Company(host, guest))
    expect(guest.locator("#result")).to_be_visible()

    # A guest who reviews the hand stays at the table, and hears when the others wait.
    guest.tap("#review-hand")
    expect(guest.locator(".review-summary")).to_be_visible()
    host.click("#main-action")
    button(guest, "Back to the table").tap()
    expect(guest.locator("#result-extras")).to_contain_text("Hands won")
    expect(button(guest, "Chat")).to_be_visible()
    guest.tap("#review-hand")
    expect(guest.locator(".review-summary")).to_be_visible()
    guest.tap("#table-menu")
    button(guest, "Start screen").tap()
    button(guest, "Give up my seat").tap()
    expect(host.locator("#notices")).to_contain_text("Ben has left the table.")


def test_the_timer_warns_a_player_who_is_reviewing_and_the_next_hand_brings_them_back(page, visit):
    company = Company(visit(fenced(page), "?online=host&game=indian&format=deals"))
    company.deal()
    end_by_dropping(company)
    button(page, "People").click()
    page.select_option("[name=timer]", "15")
    page.keyboard.press("Escape")
    expect(page.locator("[data-button=deal]")).to_have_text(re.compile(r"Next hand \(0:\d\d\)"))
    page.click("#review-hand")
    expect(page.locator(".review-summary")).to_be_visible()
    expect(page.locator("#notices")).to_contain_text("The next hand is about to start.")
    expect(page.locator("#notices")).to_contain_text("The next hand has started.")
    expect(page.locator("#game-goal")).to_contain_text("Hand 2")
    expect(page.locator(".review")).to_have_count(0)
    expect(button(page, "Chat")).to_be_visible()


def test_the_hosts_room_stays_and_a_guest_is_told_the_truth_about_their_seat(new_page, visit, signal):
    host, guest = visit(fenced(new_page()), "?online=host&game=gin"), fenced(new_page())
    follow(host, CHALLENGE)
    expect(host.get_by_role("dialog").last).to_contain_text("Leave the table?")
    host.keyboard.press("Escape")

    give_name(visit(guest, link_from(host)), "Ben")
    expect(guest.locator("#reply")).to_have_value(re.compile("reply"))
    guest.reload()
    expect(guest.get_by_role("dialog")).to_contain_text("You have no seat yet")
    button(host, "Link for another guest").click()
    invite(host, guest, "Ben", visit)
    Company(host, guest).deal()

    follow(host, links.write(links.RoomLink("BCDFGH", signal, ())))
    give_name(host, "Ann")
    expect(host.get_by_role("dialog").last).to_contain_text("Leave the table?")
    for _dialog in range(2):
        host.keyboard.press("Escape")
    expect(host.get_by_role("dialog")).to_have_count(0)

    guest.evaluate("traffic.channels.at(-1).close()")
    host.fill("#reply", "half a co")
    button(host, "Let a bot play: Ben").click()
    expect(host.locator(".online-seats")).to_contain_text("Bot stands in")
    expect(host.locator("#reply")).to_have_value("half a co")

    # A seat is on offer until it is deleted, or is a week old.
    seat = place_of(guest)
    seat.time, seat.code = seat.time - 8 * 24 * 3600, "BCDFGH"
    guest.evaluate(
        "([key, text]) => { localStorage[key] = text }", [f"rummy.{seat.key}", saves.SeatStore.encode(seat)]
    )
    guest.evaluate("sessionStorage.clear()")
    guest.reload()
    expect(guest.locator("[data-action=online-resume]")).to_have_count(1)
    guest.click("[data-action=online-forget]")
    guest.locator("dialog[open] .choices button").first.click()
    expect(guest.locator("[data-action=online-resume]")).to_have_count(0)
    assert place_of(guest).code == "BCDFGH"
