"""A host and its guests on CPython, joined by a network that can drop, repeat and delay messages."""

import heapq
import itertools
import random

from rummy.games.conquian.moves import Take
from rummy.games.gin.moves import Knock
from rummy.games.indian.moves import Declare
from rummy.hand.moves import DRAW_STOCK, Discard, LayMeld, LayMelds, Layoff
from web.data.codec import from_json, from_plain, to_json, to_plain
from web.online.protocol import messages as m
from web.online.protocol.guest import Guest, GuestState
from web.online.protocol.host import Host
from web.online.protocol.hosted_table import HostedTable
from web.sharing.fields import GameSetup

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def stored(value):
    """A value after it has been saved and loaded."""
    return from_plain(type(value), from_json(to_json(to_plain(type(value), value))))


def choose(view, dice):
    """A quick player whose hands end soon: lays what it can, and keeps cards that are near each other."""
    moves = view.legal_moves
    if keen := [
        move for move in moves if isinstance(move, Declare | Knock | Take | LayMeld | LayMelds | Layoff)
    ]:
        return dice.choice(keen)
    if discards := [move for move in moves if isinstance(move, Discard)]:
        return min(discards, key=lambda move: neighbours(move.card, view.hand))
    return dice.choice(moves)


def neighbours(card, hand):
    return sum(other.rank == card.rank or abs(other - card) == 1 for other in hand)


class End:
    """One end of a connection. `owner` is the Host or Guest that listens here."""

    def __init__(self, party, owner):
        self.party, self.owner, self.other, self.is_open = party, owner, None, True

    def send(self, text):
        party = self.party
        if isinstance(self.owner, Host):
            text = party.from_host(self.other.owner, text)
        if self.is_open and party.random.random() >= party.loss:
            for _copy in range(1 + (party.random.random() < party.repeats)):
                party.later(party.random.random() * party.delay, self.other.arrive, text)

    def arrive(self, text):
        if self.is_open:
            self.owner.receive(self, text)

    def close(self):
        self.is_open = False
        self.party.later(self.party.delay, self.other.owner.lost, self.other)


class Party:
    def __init__(self, variant="classic", people=2, players=None, seed=0, policy=None, faults=0.0, **options):
        self.random = random.Random(seed)
        self.loss = self.repeats = faults
        self.delay = 3 * faults
        self.now, self.queue, self.order = 0.0, [], itertools.count()
        self.from_host = lambda guest, text: text
        self.asleep = set()
        self.guests = [self.new_guest(name) for name in NAMES[:people]]
        setup = GameSetup(variant, players or people, options)
        self.host = Host(
            HostedTable.open(setup, policy or m.Policy(), self.guests[0].kept.hello), self.clock, int
        )
        for guest in self.guests:
            self.connect(guest)
            self.until(lambda guest=guest: guest.state)

    @property
    def game(self):
        return self.host.table.game

    def clock(self):
        return self.now

    def fresh(self):
        return self.random.randbytes(32).hex()

    def new_guest(self, name):
        return Guest(GuestState(m.Hello(self.fresh(), name, "fox")), self.clock, int, self.fresh)

    def later(self, seconds, function, *arguments):
        heapq.heappush(self.queue, (self.now + seconds, next(self.order), function, arguments))

    def connect(self, guest, invited=True, binding=""):
        near, far = End(self, guest), End(self, self.host)
        near.other, far.other = far, near
        self.host.connect(far, invited=invited, binding=binding)
        guest.connect(near, binding)

    def drop(self, seat):
        guest = self.guests[seat]
        channel = guest.channel
        channel.close()
        guest.lost(channel)

    def reload_guest(self, seat):
        if self.guests[seat].channel:
            self.drop(seat)
        self.guests[seat] = Guest(stored(self.guests[seat].kept), self.clock, int, self.fresh)
        self.connect(self.guests[seat])

    def reload_host(self):
        for guest in self.guests:
            if guest.channel:
                guest.channel.other.is_open = False
        self.host = Host(stored(self.host.table), self.clock, int)
        self.reload_guest(0)
        for guest in self.guests[1:]:
            self.connect(guest)

    def step(self):
        """Deliver one message, or move on to the next second."""
        next_second = int(self.now) + 1
        if self.queue and self.queue[0][0] < next_second:
            self.now, _order, function, arguments = heapq.heappop(self.queue)
            function(*arguments)
        else:
            self.now = float(next_second)
            for ticking in (self.host, *self.guests):
                if ticking not in self.asleep:
                    ticking.tick()

    def wait(self, seconds=2):
        end = self.now + seconds
        self.until(lambda: self.now >= end)

    def until(self, condition, act=int):
        limit = self.now + 20_000
        while not condition():
            assert self.now < limit, "the table is stuck"
            self.step()
            act()

    def move_bots(self):
        if self.host.bot_is_due:
            self.host.play_for_bot(self.host.table.position, choose(self.host.bot_view(), self.random))

    def move_everyone(self):
        self.move_bots()
        for guest in self.guests:
            view = guest.state and guest.state.view
            if view and view.legal_moves and not view.hand_result and guest.is_seated and not guest.pending:
                guest.play(choose(view, self.random))

    def deal(self):
        """Start the match or the next hand, and wait until all who are here see it."""
        before = self.host.table.position[:2]
        self.host.start()
        for guest in self.guests:
            guest.ready()
        self.until(lambda: self.game and self.host.table.position[:2] != before and self.all_see_the_game())

    def finish_hand(self, act=None):
        self.until(lambda: self.game.hand_result and self.all_have_checked(), act or self.move_everyone)

    def rush_hand(self):
        """Let bots end the hand with no word to the guests until then: a hand with buying is long."""
        table = self.host.table
        while not self.game.hand_result:
            moves = self.game.legal_moves()
            move = DRAW_STOCK if DRAW_STOCK in moves else choose(self.game.view(table.turn), self.random)
            table.play(table.claims.get(table.turn, move), by_bot=True)
        self.host.set_policy(table.policy)
        self.finish_hand()

    def here(self):
        return [guest for guest in self.guests if guest.channel]

    def all_see_the_game(self):
        position = self.host.table.position
        return all(
            (state := guest.state)
            and state.view
            and (state.match, state.view.hand_number, state.step) == position
            for guest in self.here()
        )

    def all_have_checked(self):
        hands = len(self.game.results)
        return self.all_see_the_game() and all(len(g.kept.audit.verdicts) == hands for g in self.here())

    def verdict(self, seat):
        return self.guests[seat].kept.audit.verdicts[-1]
