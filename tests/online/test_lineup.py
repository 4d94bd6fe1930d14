"""The names and faces at an online table, while people come and go."""

import random

from rummy.hand.moves import DRAW_STOCK
from tests.online.test_table_life import dealt
from web.art import AVATARS
from web.online.screens.lineup import Lineups, players_of
from web.session.bot_players import BOT_NAMES


def test_nobody_shares_a_name_or_a_face_and_no_bot_is_renamed_when_a_guest_goes():
    state, luck = dealt().guests[0].state, random.Random(1)
    for _ in range(300):
        size = luck.randint(2, 8)
        names = luck.sample([*BOT_NAMES.values(), *"ABCDEFGH"], size)
        people = [
            state.me._replace(name=name, avatar=face) if seat < 2 or luck.random() < 0.4 else None
            for seat, (name, face) in enumerate(zip(names, luck.sample([*AVATARS], size), strict=True))
        ]
        before = players_of(state._replace(seats=people))
        after = players_of(state._replace(seats=[people[0], None, *people[2:]]))
        for players in (before, after):
            assert len({one.name for one in players}) == len({one.avatar for one in players}) == size
        if not {one.name for one in people if one} & set(BOT_NAMES.values()):
            assert [one.name for one in after[2:]] == [one.name for one in before[2:]]


def test_a_move_stays_with_whoever_made_it():
    party, lineups = dealt(people=2, players=3), Lineups()
    host = party.guests[0]

    def look():
        party.wait()
        lineups.follow(host.state.view, players_of(host.state))

    look()
    guest_name, events = host.state.seats[1].name, len(host.state.view.history)
    party.host.remove(1)
    look()
    host.play(DRAW_STOCK)
    look()
    assert [lineups.at(place)[1].name for place in (events - 1, events)] == [guest_name, "Olive"]
