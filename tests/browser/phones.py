"""What phones do to a live table, for the tests and for `bench phones`.

Each mishap returns the seconds from the phone's return until play goes on. Nobody is sent a new link.
"""

import contextlib
import os
import signal
import socket
import threading
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.company import give_name, place_of

CUT_CHANNELS = """() => {
    for (const channel of traffic.channels) {
        channel.send = () => {};
        for (const kind of ['message', 'close'])
            channel.addEventListener(kind, event => event.stopImmediatePropagation(), true);
    }
}"""
"""As when a device leaves its network: nothing goes in or out, and neither side is told."""
WATCH_NEW_CHANNELS = """() => {
    window.isBack = false;
    const {createDataChannel} = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
        const channel = createDataChannel.apply(this, options);
        channel.addEventListener('message', ({data}) => { window.isBack ||= data.includes('"State"'); });
        return channel;
    };
}"""


class Wire:
    """Leads to a server on loopback. It can hold new connections back, and leave old ones half open."""

    def __init__(self, server_url):
        self._server = urlsplit(server_url)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self._door.getsockname()[1]}"
        self.is_clear = threading.Event()
        self.is_clear.set()
        self.connections = 0
        self._sockets, self._stranded = [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def strand(self):
        self._stranded |= set(self._sockets)

    def close(self):
        self.is_clear.set()
        for one in (self._door, *self._sockets):
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _address = self._door.accept()
                far = socket.create_connection((self._server.hostname, self._server.port))
                self._sockets += [near, far]
                self.connections += 1
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        self.is_clear.wait()
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source not in self._stranded:
                    sink.sendall(data)
            if source not in self._stranded:
                sink.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def frozen(page, seconds):
    """Stops the page's whole browser, as a phone does, for at least so long. It must be one of its own."""
    session = page.context.browser.new_browser_cdp_session()
    processes = [one["id"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]]

    def tell_all(what):
        for process in processes:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process, what)

    tell_all(signal.SIGSTOP)
    try:
        end = time.monotonic() + seconds
        yield
        time.sleep(max(0, end - time.monotonic()))
    finally:
        tell_all(signal.SIGCONT)


def until_play_goes_on(company):
    """Until the guest has found a new way to the host, and has made a move over it."""
    began = time.monotonic()
    company.pages[1].wait_for_function("() => window.isBack", polling=50)
    assert place_of(company.host).table.turn == 1
    company.dawdle(1)
    return time.monotonic() - began


def give_the_guest_the_turn(company):
    while company.next_decision().turn != 1:
        company.dawdle(1)
    company.pages[1].wait_for_selector("#status[data-mood=turn]")
    company.pages[1].evaluate(WATCH_NEW_CHANNELS)


def host_sleeps_after_sharing(company, seconds):
    """The guest has opened the link, and has yet to give a name. The host wakes to all the calls at once."""
    host, guest = company.pages
    host.wait_for_function("() => traffic.sockets.length")
    with frozen(host, seconds):
        give_name(guest, "Ben")
        expect(guest.get_by_role("alert")).to_contain_text("closed or asleep")
    began = time.monotonic()
    expect(guest.locator(".online-seats")).to_contain_text("Ben")
    return time.monotonic() - began


def host_sleeps_in_mid_hand(company, wire, seconds):
    """Its socket and its connection to the guest both die in its sleep."""
    give_the_guest_the_turn(company)
    with frozen(company.host, seconds):
        wire.strand()
        company.pages[1].evaluate(CUT_CHANNELS)
        expect(company.pages[1].locator("#status")).to_contain_text("Your seat is kept")
    return until_play_goes_on(company)


def host_reloads_past_a_half_open_socket(company, wire):
    give_the_guest_the_turn(company)
    wire.strand()
    company.pages[1].evaluate(CUT_CHANNELS)
    company.host.reload()
    company.host.wait_for_selector("html[data-state=ready]", state="attached")
    return until_play_goes_on(company)


def guest_is_cut_off_without_a_sign(company):
    give_the_guest_the_turn(company)
    company.pages[1].evaluate(CUT_CHANNELS)
    return until_play_goes_on(company)
