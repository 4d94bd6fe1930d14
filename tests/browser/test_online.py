"""People in separate browser contexts play each other over real WebRTC, all on this machine."""

import re
import shutil
import socket
import subprocess
import textwrap
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.company import (
    ROUTES_IN_USE,
    SHORT_HANDS,
    Company,
    button,
    fenced,
    give_name,
    invite,
    link_from,
    place_of,
    press_invite,
    swap_codes,
)
from tests.browser.players import cards_in, wait_for_task
from tools import site
from tools.server import serving
from web.online import saves
from web.sharing import links
from web.sharing.routes import Address

MARKUP = "<img src=x>"
WON_AT_ONCE = (1, 24)
"""Shares that shuffle Indian rummy for two so that the first player can take the discard and declare."""
SERVERS_USED = "traffic.gathered.flatMap(connection => connection.urls)"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def relay(tmp_path):
    """The settings for a coturn server on loopback."""
    program, port = shutil.which("turnserver"), free_port()
    assert program, "This test needs coturn's turnserver."
    flags = f"""-n --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port={port} --no-tls --no-dtls
        --no-cli --allow-loopback-peers --lt-cred-mech --user=ann:secret --realm=rummy --log-file=stdout"""
    files = [f"--pidfile={tmp_path / 'pid'}", f"--userdb={tmp_path / 'db'}"]
    with subprocess.Popen([program, *flags.split(), *files], stdout=subprocess.DEVNULL) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None, "turnserver did not start"
            yield {
                "turn": f"turn:127.0.0.1:{port}",
                "username": "ann",
                "password": "secret",
                "relay_only": True,
            }
        finally:
            process.kill()


def is_listening(port):
    with closing(socket.socket()) as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def host_afar(page, visit, game):
    visit(page).check(f"[name=game][value={game}]")
    button(page, "Play online").click()
    page.click(".online-details summary")
    button(page, re.compile("Somewhere else")).click()
    return page


def host_by_link(page, visit, game):
    visit(page).check(f"[name=game][value={game}]")
    press_invite(page, "")
    return page


def end_by_dropping(company):
    """In Indian rummy: play on to the start of a turn, and give the hand up."""
    while (game := company.next_decision()).view(0).phase != "draw":
        company.dawdle(1)
    page = company.pages[game.turn]
    button(page, "Drop").click()
    page.locator("dialog[open] .choices button").first.click()


def test_three_people_and_a_bot_finish_a_hand_by_invitation_with_no_server(new_page, visit, axe):
    host = visit(fenced(new_page()), f"?online=host&players=4&{SHORT_HANDS}")
    ben, cy = fenced(new_page(phone=True)), fenced(new_page())
    invite(host, ben, "Ben", visit)

    visit(cy, link_from(host) + "%E2%80%9D.")
    assert axe(cy) == []
    give_name(cy, "Cy")
    quoted = textwrap.indent(textwrap.fill(cy.input_value("#reply"), 40), "> ")
    assert axe(cy) == []
    host.fill("#reply", f"On Friday, Cy wrote:\n{quoted}\nSent from my phone")
    host.press("#reply", "Enter")
    expect(ben.locator(".online-seats")).to_contain_text("Cy")
    button(host, "QR code").click()
    expect(host.get_by_alt_text("QR code")).to_be_visible()
    assert axe(host) == axe(ben) == []

    company = Company(host, ben, cy)
    company.deal()
    game = company.next_decision()
    assert company.hands() == [sorted(map(str, game.view(seat).hand)) for seat in range(3)]
    hidden = {str(card) for seat in (0, 2, 3) for card in game.view(seat).hand}
    assert not hidden & set(cards_in(ben, "body"))
    expect(ben.locator("#undo")).to_have_attribute("aria-disabled", "true")
    game = company.play()
    company.all_verify()
    assert axe(ben) == []
    for page in company.pages:
        assert page.locator("#result-sheet tfoot td").all_inner_texts() == list(map(str, game.scores))
        assert page.evaluate(f"[traffic.sockets, {SERVERS_USED}]") == [[], []]
        button(page, "Next hand").click()
    expect(cy.locator("#game-goal")).to_contain_text("Hand 2")


def test_strangers_meet_in_the_lobby_and_play_on_after_each_has_reloaded(
    new_page, visit, watch, signal, tmp_path, axe
):
    site.write(site.build(signal), tmp_path)
    with serving(tmp_path) as served:
        watch.allow_origin(served.url)
        watch.allow_origin(signal)
        host, guest = (visit(fenced(new_page()), served.url) for _person in range(2))
        host.check("[name=game][value=indian]")
        for page in (host, guest):
            button(page, "Play online").click()
            expect(button(page, "Public tables")).to_be_visible()
            assert page.evaluate("[traffic.sockets, traffic.gathered]") == [[], []]
        assert axe(guest) == []
        button(host, "Public tables").click()
        button(host, "Host a public table").click()
        host.wait_for_function("() => traffic.sockets.some(url => url.includes('/public/'))")
        button(guest, "Public tables").click()
        wait_for_task(guest, "_browse")
        while not guest.locator(".online-first").is_visible():
            button(guest, "Look again").click()
            wait_for_task(guest, "_browse")
        button(guest, "Take the first free seat").click()
        give_name(guest, "Ben")
        expect(guest.locator(".online-status")).to_have_text("Waiting for the host to let you in…")
        button(host, "Let in: Ben").click()
        expect(guest.locator(".online-seats")).to_contain_text("Ben")
        host.uncheck("[name=public]")  # This must not turn the guest's chat on.
        company = Company(host, guest)
        company.deal(shares=WON_AT_ONCE)

        button(host, "People").click()
        expect(host.locator("[name=level]").last).to_be_visible()
        expect(host.locator("[name=public]")).to_be_hidden()  # No table is listed during a match.
        button(host, "Chat").click()
        button(host, "Turn chat on").click()
        host.fill("#online-say", "Where do you live?")
        host.press("#online-say", "Enter")
        button(host, "Good luck!").click()
        button(guest, "Chat").click()
        expect(guest.locator(".online-log li")).to_have_text(["Host Good luck!"])
        expect(guest.locator("#online-say")).to_be_hidden()
        assert axe(guest) == []
        for page in company.pages:
            page.keyboard.press("Escape")

        for page in (guest, host):
            game = company.dawdle(3)
            page.reload()
            page.wait_for_selector("#hand [data-card]")
            expect(host.locator("#seats .seat-badge")).to_have_text("", timeout=60_000)
            expect(guest.locator("#status")).not_to_contain_text("connection")
            assert sorted(cards_in(page)) == sorted(map(str, game.view(company.pages.index(page)).hand))
        company.dawdle(4)
        end_by_dropping(company)
        company.all_verify()
        for page in company.pages:
            assert page.evaluate(SERVERS_USED) == []
            button(page, "Rematch").click()
        expect(guest.locator("#result")).to_be_hidden()
        assert sum(member.matches_won for member in place_of(host).table.members) == 1


def test_a_guest_with_a_room_code_catches_a_host_who_changes_the_pack(new_page, visit, watch, signal):
    watch.allow_origin(signal)
    host = host_by_link(fenced(new_page(), signal=signal), visit, "indian")
    guest = visit(fenced(new_page(), signal=signal))
    link_from(host)
    button(guest, "Play online").click()
    guest.fill("#online-code", host.inner_text("#room-code").lower())
    guest.press("#online-code", "Enter")
    give_name(guest, "Ben")
    button(host, "Let in: Ben").click()
    company = Company(host, guest)
    company.deal()

    place, honest = place_of(host), cards_in(guest)
    place.table.record = place.table.record.replace(place.table.game.hands[0].secret, "stacked")
    host.add_init_script(f"localStorage['rummy.{place.key}'] = {saves.SeatStore.encode(place)!r}")
    host.reload()
    guest.wait_for_function(
        "old => [...document.querySelectorAll('#hand [data-card]')].map(c => c.dataset.card).join() !== old",
        arg=",".join(honest),
    )
    end_by_dropping(company)
    expect(guest.locator("#notices")).to_contain_text(
        re.compile("Check failed: .* the shuffle did not give you")
    )


def test_chromium_plays_firefox(page, firefox_page, visit, watch, signal):
    host, guest = visit(fenced(page, signal=signal), "?online=host&game=indian"), fenced(firefox_page)
    invite(host, guest, "Fox", visit)
    company = Company(host, guest)
    company.deal()
    company.dawdle(4)
    end_by_dropping(company)
    company.all_verify()

    # The two must also spell each other's certificates alike, or no sign would fit.
    watch.allow_origin(signal)
    visit(guest, press_invite(visit(host, "?")))
    give_name(guest, "Fox")
    expect(host.locator(".online-seats")).to_contain_text("Fox")


def test_two_players_connect_only_through_a_relay(new_page, visit, relay):
    host, guest = host_afar(fenced(new_page(), **relay), visit, "gin"), fenced(new_page(), **relay)
    assert {address.kind for address in links.read(link_from(host)).route.addresses} == {"relay"}
    invite(host, guest, "Ben", visit)
    company = Company(host, guest)
    company.deal()
    assert len(company.dawdle(3).hands[0].moves) == 3
    assert set(guest.evaluate(ROUTES_IN_USE)) == set(host.evaluate(ROUTES_IN_USE)) == {"relay"}


def test_bad_messages_and_markup_leave_the_table_as_it_was_and_the_seat_can_be_had_back(new_page, visit):
    host, guest = visit(fenced(new_page()), f"?online=host&{SHORT_HANDS}"), fenced(new_page())
    invite(host, guest, MARKUP, visit)
    company = Company(host, guest)
    company.deal()
    button(guest, "Chat").click()
    guest.fill("#online-say", f"{MARKUP}<script>alert(1)</script>")
    guest.press("#online-say", "Enter")
    expect(host.locator(".online-bubbles")).to_contain_text("<script>")
    expect(host.locator("#seats .seat-name")).to_have_text(MARKUP)
    assert host.locator("img[src=x]").count() == guest.locator("img[src=x]").count() == 0
    table, hand = host.inner_html("#middle") + host.inner_html("#hand"), sorted(cards_in(guest))

    for sending in (
        "send(new Uint8Array(9))",
        "send('['.repeat(200_000))",
        """for (let i = 0; i < 3000; i++) send('[1,"Ready",[9,9]]')""",
    ):
        guest.evaluate(f"() => {{ const send = data => traffic.channels.at(-1).send(data); {sending} }}")
        expect(guest.get_by_role("dialog")).to_contain_text("bad data")
        expect(host.locator("#seats .seat-badge")).to_have_text("Away")
        assert host.inner_html("#middle") + host.inner_html("#hand") == table
        guest.evaluate("fragment => { location.hash = fragment }", link_from(host).partition("#")[2])
        swap_codes(host, guest, MARKUP)
        expect(guest.locator("#status")).to_contain_text("Host")
        expect(host.get_by_role("dialog")).to_be_hidden()
    assert sorted(cards_in(guest)) == hand

    host.reload()
    button(guest, "Reconnect").click()
    guest.fill("#online-again", link_from(host))
    guest.press("#online-again", "Enter")
    swap_codes(host, guest, MARKUP)
    assert len(company.dawdle(4).hands[0].moves) == 4


def test_with_no_route_or_no_server_the_page_says_so_within_20_seconds(new_page, visit, watch, axe):
    closed = free_port()
    watch.allow_origin(f"ws://127.0.0.1:{closed}")
    watch.allow_error("WebSocket connection to .* failed")
    host, guest = visit(fenced(new_page()), "?online=host"), visit(fenced(new_page()))
    offer = links.read(link_from(host))
    nowhere = offer.route._replace(username="gone", addresses=(Address("host", "127.0.0.1", closed),))
    reply = links.write(links.Reply(offer.table, offer.number, nowhere))
    for text, problem in (
        (reply[:-20], "cut off"),
        (link_from(host), "not a reply code"),
        (reply, "No route"),
    ):
        host.fill("#reply", text)
        host.press("#reply", "Enter")
        expect(host.get_by_role("alert")).to_contain_text(problem, timeout=20_000)
    expect(host.get_by_role("alert")).to_contain_text(re.compile("reloaded their page.*same Wi-Fi"))

    button(guest, "Play online").click()
    guest.click(".online-details summary")
    button(guest, "Servers").click()
    assert axe(guest) == []
    for address in ("not a server", f"ws://127.0.0.1:{closed}"):
        guest.fill("[name=signal]", address)
        guest.press("[name=signal]", "Enter")
    guest.fill("#online-code", "BCDFGH")
    guest.press("#online-code", "Enter")
    give_name(guest, "Ben")
    expect(guest.get_by_role("alert")).to_contain_text("does not answer", timeout=20_000)
    for page in (host, guest):
        expect(button(page, "Play by link")).to_be_visible()


def test_public_servers_are_named_to_the_player_and_not_contacted_unasked(page, visit):
    button(visit(fenced(page)), "Play online").click()
    lobby = page.get_by_role("dialog")
    expect(lobby).to_contain_text(re.compile("a public server .* see your internet address"))
    assert not re.search("peerjs|Servers|Public tables", lobby.inner_text())
    page.click(".online-details summary")
    assert "0.peerjs.com, stun.cloudflare.com will see" in lobby.inner_text()
    page.keyboard.press("Escape")
    room = links.RoomLink("BCDFGH", "wss://lobby.invalid", ("stun:stun.invalid",))
    page.evaluate("fragment => { location.hash = fragment }", links.write(room))
    expect(page.get_by_role("dialog").last).to_contain_text("lobby.invalid, stun.invalid will see")
    assert page.evaluate("[traffic.sockets, traffic.gathered]") == [[], []]
