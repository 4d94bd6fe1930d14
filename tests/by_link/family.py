"""People who play by link, each in a browser that keeps nothing but its storage between two visits."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import rummy
from rummy.games.indian.moves import DROP
from tests.history.lives import MemoryBackend
from web.by_link import merging, seats
from web.by_link.match import LinkMatch
from web.by_link.saves import LinkSave, LinkSaveStore
from web.by_link.session import LinkSession
from web.platform.storage import Storage
from web.session.session import Player
from web.sharing import links
from web.sharing.fields import GameSetup

NAMES = ("Ann", "Ben", "Cara", "Dev", "Eli", "Fay")


class Screen:
    """Stands for both the table and the page around it."""

    def __init__(self):
        self.is_gone, self.finished = False, []

    def draw(self): ...
    def close(self): ...
    def send(self): ...
    def ask_for_seat(self): ...
    def start_rematch(self): ...
    def refresh(self): ...

    def leave_gone(self):
        self.is_gone = True

    def after_paint(self, work):
        work()

    def hand_finished(self, finished):
        self.finished.append(finished)


class Browser:
    def __init__(self, name, backend=None):
        self.name, self.backend = name, MemoryBackend() if backend is None else backend
        self.store, self.screen = LinkSaveStore(Storage(self.backend)), Screen()
        self.session, self.news, self.results = None, [], []

    def another_tab(self):
        tab = Browser(self.name, self.backend)
        tab.show(*tab.store.open(self.session.match.id))
        return tab

    def show(self, save, match):
        self.session = LinkSession(self.store, save, match, self.screen)
        self.session.watcher, self.session.pace = self.screen, lambda: "instant"
        self.session.report_hand()
        return self

    def start(self, variant="classic", people=2, bots=0, seed=1, **options):
        rules = rummy.make_rules(variant, people + bots, options)
        first = seats.first_seats(Player(self.name, "fox"), people, bots, "beginner")
        match = LinkMatch.new(GameSetup.of(rules), first, seed)
        self.store.keep(save := LinkSave.first(match, seat=0))
        return self.show(save, match)

    def open(self, link):
        merged = merging.receive(self.store, LinkMatch.received(links.read(link)))
        self.news = [message.text for message in merged.news]
        return self.show(merged.save, merged.match)

    def join(self, link):
        self.open(link).session.sit_down(Player(self.name, "fox"))
        return self

    def take_over(self, link, seat):
        self.open(link).session.take_over(seat)
        return self

    @property
    def view(self):
        return self.session.view

    @property
    def link(self):
        assert self.session.has_link
        return links.write(self.session.match.to_send())

    def play(self, *moves):
        """Make these moves, then a bot's choices, until there is a link to send."""
        for move in moves:
            self.session.play(rummy.parse_move(move))
        while not self.session.has_link:
            self.look_at_results()
            if self.session.match.waits_for is None:
                with ThreadPoolExecutor() as thread:  # In a browser test, this thread has a loop running.
                    thread.submit(asyncio.run, self._let_bots_play()).result()
            else:
                self.session.play(choice(self.view))
        self.look_at_results()
        return self.link

    def look_at_results(self):
        while self.view.hand_result:
            if self.view.hand_number not in self.results:
                self.results.append(self.view.hand_number)
            if self.view.is_over:
                return
            self.session.play(rummy.parse_move("deal"))

    def discard(self, place):
        """Draw from the stock, and throw the card at this place in the hand."""
        self.session.play(rummy.parse_move("draw stock"))
        return self.play(f"discard {self.view.hand[place]}")

    async def _let_bots_play(self):
        running, match = asyncio.ensure_future(self.session.run()), self.session.match
        while not (running.done() or match.game.is_over or match.waits_for is not None):
            await asyncio.sleep(0)
        assert not running.done(), running.exception()
        running.cancel()


def choice(view, level="beginner"):
    keen = tuple(move for move in view.legal_moves if move != DROP)
    return rummy.make_bot(level, seed=view.seat).choose(replace(view, legal_moves=keen))


def family(variant="classic", people=2, bots=0, seed=1, **options):
    """Browsers for so many people. The first has started a game."""
    browsers = [Browser(name) for name in NAMES[:people]]
    browsers[0].start(variant, people, bots, seed, **options)
    return browsers


def turns(browsers):
    """Play a match to its end. Yields each link with its sender, before the next player opens it."""
    sender = browsers[0]
    while True:
        link = sender.play()
        yield sender, link
        if (seat := sender.session.match.waits_for) is None:
            return
        sender = browsers[seat].join(link)


def played(browsers, count):
    """The links of so many turns. The last has not been opened."""
    return [link for _number, (_sender, link) in zip(range(count), turns(browsers), strict=False)]


def altered(link, **changes):
    return links.write(links.read(link)._replace(**changes))


def moved_on(link, *moves):
    """The link with more moves in its last hand."""
    *earlier, last = links.read(link).hands
    return altered(link, hands=(*earlier, ";".join(filter(None, [last, *moves]))))
