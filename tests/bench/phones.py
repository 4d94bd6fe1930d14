"""Time from a phone's return until play goes on, after sleep, a half-open socket and a cut, on loopback."""

import argparse
import contextlib
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser import phones
from tests.browser.company import Company, fenced, press_invite
from tests.browser.players import UNHURRIED
from tools import browsers, lobby, server, site

TARGET_SECONDS = 5


def mishaps(company, wire, sleep):
    host, guest = company.pages
    guest.goto(press_invite(host))
    guest.wait_for_selector("#name")
    yield f"The host sleeps {sleep} s after sharing", phones.host_sleeps_after_sharing(company, sleep)
    company.deal()
    yield f"The host sleeps {sleep} s in mid-hand", phones.host_sleeps_in_mid_hand(company, wire, sleep)
    yield (
        "The host reloads past a half-open socket",
        phones.host_reloads_past_a_half_open_socket(company, wire),
    )
    yield "The guest is cut off without a sign", phones.guest_is_cut_off_without_a_sign(company)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sleep", type=int, default=60, help="seconds for which the host's browser is stopped"
    )
    parser.add_argument("--runs", type=int, default=3)
    arguments, times = parser.parse_args(), {}
    expect.set_options(timeout=60_000)
    with contextlib.ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        site.write(site.build(), folder)
        served = running.enter_context(server.serving(folder))
        signal, _process = running.enter_context(lobby.running())
        wire = running.enter_context(contextlib.closing(phones.Wire(signal)))
        playwright = running.enter_context(sync_playwright())
        for _run in range(arguments.runs):
            with (
                browsers.launch_chromium(playwright) as first,
                browsers.launch_chromium(playwright) as second,
            ):
                pages = [
                    fenced(one.new_page(service_workers="block"), signal=wire.url) for one in (first, second)
                ]
                for page in pages:
                    page.add_init_script(UNHURRIED)
                pages[0].goto(served.url)
                for mishap, seconds in mishaps(Company(*pages), wire, arguments.sleep):
                    times.setdefault(mishap, []).append(seconds)
    print(f"Seconds until play goes on, in each run. The target is {TARGET_SECONDS}.")
    for mishap, series in times.items():
        print(f"{mishap:<44}" + "".join(f"{seconds:>6.1f}" for seconds in series))


if __name__ == "__main__":
    main()
