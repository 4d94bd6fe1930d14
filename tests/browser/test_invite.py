"""One link brings everybody to the table, through the real lobby on loopback."""

import re

from playwright.sync_api import expect

from tests.browser.company import Company, button, fenced, give_name, place_of, press_invite
from tests.browser.players import cards_in
from tools import site
from tools.server import serving
from web.online import saves
from web.online.protocol.shares import fresh

COUNT_TAPS = """
window.taps = 0;
addEventListener('pointerdown', () => { window.taps++; }, true);
navigator.share = async ({text}) => { window.shared = [text, navigator.userActivation.isActive]; };
"""


def test_three_taps_for_the_host_and_one_for_each_guest(new_page, visit, watch, signal, tmp_path, axe):
    site.write(site.build(signal), tmp_path)
    with serving(tmp_path) as served:
        watch.allow_origin(served.url)
        watch.allow_origin(signal)
        host, *guests = pages = [fenced(new_page(phone=True)) for _person in range(3)]
        for page in pages:
            page.add_init_script(COUNT_TAPS)
        button(visit(host, served.url), "Play online").tap()
        host.fill("#name", "Ann")
        assert "127.0.0.1" not in host.get_by_role("dialog").inner_text()
        assert host.evaluate("[traffic.sockets, traffic.gathered]") == [[], []]
        assert axe(host) == []
        button(host, re.compile("^Invite")).tap()
        message, was_tapped = host.wait_for_function("() => window.shared").json_value()
        sentence, _space, link = message.rpartition(" ")
        assert (sentence, was_tapped) == ("Ann invites you to play Classic Rummy.", True)

        for guest, name in zip(guests, ("Ben", "ann"), strict=True):
            expect(visit(guest, link).get_by_role("dialog")).to_contain_text(sentence)
            guest.fill("#name", name)
            button(guest, "Join").tap()
            expect(guest.locator(".online-status")).to_have_text("Waiting for the host to deal…")
        expect(host.locator(".online-seats strong")).to_have_text(["Ann", "Ben", "ann 2"])
        host.tap("#start")
        for page in pages:
            page.wait_for_selector("#hand [data-card]")
        assert [page.evaluate("window.taps") for page in pages] == [3, 1, 1]
        assert len(Company(*pages).dawdle(2).hands[0].moves) == 2

        # Whoever has lost their tab finds the way back in the chat, the host too.
        for page in (guests[0], host):
            held = sorted(cards_in(page))
            page.evaluate("sessionStorage.clear()")
            button(visit(page, link), "Join").tap()
            page.wait_for_selector("#hand [data-card]")
            assert sorted(cards_in(page)) == held
        assert len(place_of(host).table.members) == 3


def test_someone_who_claims_the_room_code_is_not_taken_for_the_host(new_page, visit, watch, signal):
    watch.allow_origin(signal)
    host = visit(fenced(new_page(permissions=["clipboard-read", "clipboard-write"]), signal=signal))
    link = press_invite(host)
    expect(host.locator(".link-box")).to_contain_text("Copied. Paste it")
    assert host.evaluate("navigator.clipboard.readText()") == f"Ann invites you to play Classic Rummy. {link}"

    # The same code and table, but not the host's secrets.
    stored, place = host.evaluate("({...localStorage})"), place_of(host)
    token = place.kept.hello.token
    other = saves.SeatStore.encode(place).replace(token, token[:8] + fresh()[8:])

    def reload_with(text):
        host.add_init_script(f"localStorage['rummy.{place.key}'] = {text!r}")
        host.reload()

    reload_with(other)
    guest = visit(fenced(new_page()), link)
    give_name(guest, "Ben")
    expect(guest.get_by_role("alert")).to_contain_text("is not your host")
    expect(host.locator(".online-seats")).not_to_contain_text("Ben")
    reload_with(stored[f"rummy.{place.key}"])
    expect(host.locator(".online-seats")).to_contain_text("Ben")
    expect(guest.get_by_role("alert")).to_be_hidden()
