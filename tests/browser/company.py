"""People at one online table, a page each. They decide from the host's save, and act through the controls."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import rummy
from rummy.hand.moves import Discard, DrawStock, Pass
from tests.browser.players import Tapper, cards_in, keen_move
from web.online import saves

FENCE = Path(__file__).with_name("fence.js")
PLACES = (
    "() => Object.keys(localStorage).filter(key => key.startsWith('rummy.online.place.'))"
    ".map(key => localStorage[key])"
)
ROUTES_IN_USE = """async () => {
    const connected = traffic.gathered.filter(one => one.connectionState === 'connected');
    const reports = await Promise.all(connected.map(one => one.getStats()));
    return reports.flatMap(report => [...report.values()]
        .filter(pair => pair.type === 'candidate-pair' && pair.nominated)
        .flatMap(pair => [pair.localCandidateId, pair.remoteCandidateId])
        .map(id => report.get(id).candidateType));
}"""
SHORT_HANDS = "game=classic&hand_size=10&stock_out=block&pace=instant"


def fenced(page, pace="instant", **servers):
    """A page that cannot leave this machine, with these servers in its settings."""
    page.add_init_script(path=FENCE)
    settings = json.dumps(json.dumps({"version": 1, "pace": pace, "servers": servers}))
    page.add_init_script(f"if (location.protocol === 'http:') localStorage['rummy.settings'] ??= {settings}")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str)).filter(visible=True).last


def link_from(host):
    expect(host.locator("#invite")).to_have_value(re.compile("#rummy[12]-"))
    return host.input_value("#invite")


def follow(page, link):
    """As when a link opens in a tab that shows the page."""
    page.evaluate("fragment => { location.hash = fragment }", link.rpartition("#")[2])


def press_invite(page, name="Ann"):
    """From the start screen to a waiting room with one link for everybody, which is returned."""
    button(page, "Play online").click()
    give_name(page, name, "[data-dialog=online-lobby]")
    return link_from(page)


def give_name(page, name, dialog="dialog:not([data-dialog=online-lobby])"):
    """The lobby has a field for the name too, until the dialog for joining takes its place."""
    page.fill(f"{dialog} #name", name)
    page.press(f"{dialog} #name", "Enter")


def swap_codes(host, guest, name):
    """The guest, who has opened a link, gives a name. The host enters the reply."""
    give_name(guest, name)
    host.fill("#reply", guest.input_value("#reply"))
    host.press("#reply", "Enter")


def invite(host, guest, name, visit):
    visit(guest, link_from(host))
    swap_codes(host, guest, name)
    expect(host.locator(".online-seats")).to_contain_text(name)


def place_of(page):
    return max(map(saves.SeatStore.decode, page.evaluate(PLACES)), key=lambda place: place.time)


def idle_move(_bot, view):
    return next(move for move in view.legal_moves if isinstance(move, DrawStock | Pass | Discard))


class Company:
    """`pages` are in seat order, the host first."""

    def __init__(self, *pages):
        self.pages, self.host = list(pages), pages[0]

    def deal(self, shares=()):
        """`shares` fixes the shuffle: for each page, the byte that fills its random share."""
        for page, byte in zip(self.pages, shares, strict=False):
            page.evaluate("byte => { crypto.getRandomValues = array => array.fill(byte) }", byte)
        self.host.click("#start")
        for page in self.pages:
            page.wait_for_selector("#hand [data-card]")
            page.evaluate("delete crypto.getRandomValues")

    def next_decision(self):
        """The game, once the hand is over or a person is to move."""
        while True:
            table = place_of(self.host).table
            if table.game.hand_result or table.seats[table.game.turn]:
                return table.game
            self._await_move(table.game)

    def dawdle(self, count):
        """Make so many moves and leave the hand running, as a keen player with a lucky deal would not."""
        game = self.play(most=count, choose=idle_move)
        assert not game.hand_result
        return game

    def play(self, most=None, make=None, choose=keen_move):
        """Play to the end of the hand, or make at most so many moves."""
        made = 0
        while not (game := self.next_decision()).hand_result and made != most:
            view, page = game.view(game.turn), self.pages[game.turn]
            page.wait_for_selector("#status[data-mood=turn]")
            page.wait_for_function(
                "cards => [...document.querySelectorAll('#hand [data-card]')]"
                ".map(card => card.dataset.card).sort().join() === cards",
                arg=",".join(sorted(map(str, view.hand))),
            )
            player = Tapper(page)
            (make or Tapper.make)(player, choose(player.bot, view))
            self._await_move(game)
            made += 1
        return game

    def hands(self):
        return [sorted(cards_in(page)) for page in self.pages]

    def all_verify(self):
        for page in self.pages:
            expect(page.locator("#result-extras")).to_contain_text("Shuffle verified")

    def _await_move(self, game):
        self.host.wait_for_function(
            f"lines => ({PLACES})().some(text => JSON.parse(text)[1][3][10].split('\\n').length > lines)",
            arg=len(rummy.dumps(game).split("\n")),
        )
