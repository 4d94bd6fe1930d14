"""Whether two homes connect, behind two real NATs, with the lobby and coturn. Linux only.

Everything runs in network namespaces that this makes, and that have no way out.
"""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.bench import namespaces
from tests.bench.namespaces import SERVER, Home
from tests.browser import phones
from tests.browser.company import ROUTES_IN_USE, Company, button, give_name, link_from, press_invite
from tests.browser.players import UNHURRIED
from tools import browsers, environment, lobby, node, server, site
from web.sharing import links

PROGRAMS = {"ip": "iproute2", "nft": "nftables", "unshare": "util-linux", "turnserver": "coturn"}
STUN = {"stun": f"{SERVER}:3478"}
TURN = STUN | {"turn": f"{SERVER}:3478", "username": "rummy", "password": "bench"}
OFFER_TARGET, RETURN_TARGET = 20, 5
WATCH = """
window.traffic = {gathered: []};
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) { super(configuration); traffic.gathered.push(this); }
};"""


@contextlib.contextmanager
def coturn(folder):
    flags = f"""-n --listening-ip={SERVER} --relay-ip={SERVER} --no-tls --no-dtls --no-cli --lt-cred-mech
        --user=rummy:bench --realm=rummy --log-file=stdout --pidfile={folder}/pid --userdb={folder}/db"""
    with subprocess.Popen(
        ["turnserver", *flags.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield
        finally:
            process.kill()


class Bench:
    def __init__(self, homes, their_browsers, page_url, signal):
        self.homes, self._browsers, self._url, self._signal = homes, their_browsers, page_url, signal
        self.misses = 0

    def report(self, case, outcome, seconds, holds):
        self.misses += not holds
        print(f"{case:<48}{outcome:<26}{seconds:>5.1f} s{'' if holds else '   MISSED'}", flush=True)

    @contextlib.contextmanager
    def pages(self, strict, servers):
        """The host's and the guest's. As with a publisher's lobby, the link brings the guest all servers."""
        query = "&".join(f"{name}={value}" for name, value in servers.items())
        settings = f'{{"version":1,"pace":"instant","servers":{{"signal":"{self._signal}/?{query}"}}}}'
        with contextlib.ExitStack() as contexts:
            pages = []
            for home, browser, is_strict in zip(self.homes, self._browsers, strict, strict=True):
                home.set_router(is_strict=is_strict)
                context = contexts.enter_context(browser.new_context(service_workers="block"))
                context.add_init_script(f"{UNHURRIED};{WATCH}")
                pages.append(context.new_page())
            pages[0].add_init_script(f"localStorage['rummy.settings'] ??= '{settings}'")
            pages[0].goto(self._url)
            pages[0].wait_for_selector("html[data-state=ready]", state="attached")
            yield pages

    def join(self, host, guest):
        """Returns the moment at which the guest pressed Join."""
        guest.goto(press_invite(host))
        give_name(guest, "Ben")
        return time.monotonic()

    def connects(self, case, strict, servers, wanted):
        with self.pages(strict, servers) as (host, guest):
            began = self.join(host, guest)
            expect(guest.locator(".online-seats")).to_contain_text("Ben")
            seconds, company = time.monotonic() - began, Company(host, guest)
            company.deal()
            company.dawdle(4)
            kinds = {*host.evaluate(ROUTES_IN_USE), *guest.evaluate(ROUTES_IN_USE)}
            way = "TURN" if "relay" in kinds else "STUN" if kinds & {"srflx", "prflx"} else "no NAT"
            self.report(case, f"playing, by {way}", seconds, way == wanted)

    def offers_a_link(self, case, strict):
        with self.pages(strict, STUN) as (host, guest):
            began = self.join(host, guest)
            for page in (guest, host):
                expect(page.get_by_role("alert")).to_contain_text("no route")
                expect(button(page, "Play by link")).to_be_visible()
            seconds = time.monotonic() - began
            button(host, "Play by link").click()
            expect(host.get_by_role("dialog")).to_contain_text("Play by link")
            self.report(case, "both offered Play by link", seconds, seconds <= OFFER_TARGET)

    def moves(self):
        with self.pages((False, False), STUN) as (host, guest):
            self.join(host, guest)
            expect(guest.locator(".online-seats")).to_contain_text("Ben")
            company = Company(host, guest)
            company.deal()
            for who, home in zip(("guest", "host"), reversed(self.homes), strict=True):
                for what, inside in (
                    ("moves to another network", True),
                    ("'s router changes address", False),
                ):
                    phones.give_the_guest_the_turn(company)
                    home.change_address(inside=inside)
                    seconds = phones.until_play_goes_on(company)
                    case = f"The {who} {what}".replace(" '", "'")
                    self.report(case, "play goes on", seconds, seconds <= RETURN_TARGET)

    def renews_invitations(self):
        def addresses():
            return links.read(link_from(host)).route.hosts

        with self.pages((False, False), STUN) as (host, _guest):
            button(host, "Play online").click()
            host.click(".online-details summary")
            host.click("[data-action=online-far]")
            stale = link_from(host)
            self.homes[0].change_address()
            began = time.monotonic()
            expect(host.locator("#invite")).not_to_have_value(stale)
            seconds, shown = time.monotonic() - began, addresses()
            button(host, "Link for another guest").click()
            holds = self.homes[0].public_address in shown & addresses()
            self.report(
                "The host moves, with an invitation on show", "it and the next are new", seconds, holds
            )


def measure(folder):
    namespaces.open_internet()
    homes, program = [Home(1), Home(2)], browsers.installed("chromium")
    expect.set_options(timeout=60_000)
    with contextlib.ExitStack() as running:
        signal, _process = running.enter_context(lobby.running(SERVER))
        site.write(site.build(signal), folder / "site")
        served = running.enter_context(server.serving(folder / "site", host=SERVER))
        running.enter_context(coturn(folder))
        chromium = running.enter_context(sync_playwright()).chromium
        launched = [
            running.enter_context(
                chromium.launch(executable_path=home.launcher(program, folder), args=["--no-proxy-server"])
            )
            for home in homes
        ]
        bench = Bench(homes, launched, served.url, signal)
        print(f"Targets: an offer of Play by link in {OFFER_TARGET} s, and play again in {RETURN_TARGET} s")
        bench.connects("Two ordinary routers, STUN alone", (False, False), STUN, "STUN")
        bench.connects("Two ordinary routers, with TURN", (False, False), TURN, "STUN")
        bench.connects("An ordinary and a strict one, with TURN", (False, True), TURN, "TURN")
        bench.connects("Two strict routers, with TURN", (True, True), TURN, "TURN")
        bench.offers_a_link("An ordinary and a strict one, STUN alone", (False, True))
        bench.offers_a_link("Two strict routers, STUN alone", (True, True))
        bench.moves()
        bench.renews_invitations()
    return bench.misses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    if parser.parse_args().inside:
        with tempfile.TemporaryDirectory() as folder:
            sys.exit(measure(Path(folder)))
    environment.install_extras(*PROGRAMS.values())
    if not (all(map(shutil.which, PROGRAMS)) and browsers.installed("chromium")):
        sys.exit(f"This needs Linux, with chromium, {', '.join(PROGRAMS.values())}.")
    site.build(), node.modules()  # Whatever these download, they must get before the network goes.
    apart = ["unshare", "--net", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    sys.exit(subprocess.run([*apart, sys.executable, "-m", __spec__.name, "--inside"]).returncode)


if __name__ == "__main__":
    main()
