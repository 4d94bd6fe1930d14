"""Malformed, oversized and flooding messages cost the sender its connection, and nothing else."""

import contextlib
import json
import random
from dataclasses import replace

import pytest

import rummy
from rummy.messages import Message
from tests.online.mangling import mangled_json, mangled_text
from tests.online.party import Party
from web.data.errors import DataError
from web.i18n import say
from web.online.protocol import messages as m
from web.online.protocol.channel import FROM_GUEST, FROM_HOST
from web.online.protocol.messages import Farewell
from web.online.screens.lineup import players_of
from web.sharing.fields import GameSetup
from web.table.model import state as table_state
from web.table.model import wording as table_wording

BAD = {
    "empty": "",
    "not JSON": "hello",
    "binary": b"\x00\x01",
    "an object": '{"kind": "Hello"}',
    "an unknown kind": '[1,"Deal",[]]',
    "a host's kind": '[1,"Bye",["closed"]]',
    "too few fields": '[1,"Pulse",[1]]',
    "true for a number": '[1,"Pulse",[true,0]]',
    "not a number": '[1,"Pulse",[NaN,0]]',
    "a huge number": f'[1,"Pulse",[{"9" * 3000},0]]',
    "no such move": '[1,"Play",[1,1,1,0,"cheat"]]',
    "deep nesting": "[" * 1900 + "]" * 1900,
    "nesting behind a quote": '["\\\\",' + "[" * 1900 + '"]"',
    "too long": '[1,"Pulse",[1,0]]' + " " * FROM_GUEST.characters,
    "a long line": f'[1,"Say",[1,"{"a" * 201}",false]]',
    "half a character": '[1,"Say",[1,"\\ud800",false]]',
    "text that runs backwards": '[1,"Say",[1,"\\u202eevil",false]]',
    "a second token": f'[1,"Hello",["{"0" * 64}","Eve","fox"]]',
}


def three_at_play():
    party = Party(people=3, hand_size=11, stock_out="block")
    party.deal()
    return party


def the_game_goes_on_without(party, seat, before):
    party.wait()
    assert party.guests[seat].farewell is Farewell.BAD_DATA
    assert rummy.dumps(party.game) == before
    party.host.cover(seat)
    party.finish_hand()


@pytest.mark.parametrize("text", BAD.values(), ids=BAD)
def test_a_bad_message_drops_its_sender(text):
    party = three_at_play()
    before = rummy.dumps(party.game)
    party.guests[2].channel.send(text)
    the_game_goes_on_without(party, 2, before)


def test_a_flood_drops_its_sender():
    party = three_at_play()
    before = rummy.dumps(party.game)
    for _message in range(FROM_GUEST.burst + 1):
        party.guests[2].channel.send(m.write(m.Pulse(0, 0)))
    the_game_goes_on_without(party, 2, before)


def test_the_backlog_of_a_sleeping_phone_is_no_flood():
    party = three_at_play()
    party.now += 600
    for _second in range(600):
        party.guests[2].channel.send(m.write(m.Pulse(party.guests[2].state.serial, 0)))
    party.wait()
    assert party.guests[2].is_seated


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state._replace(seat=7),
        lambda state: state._replace(setup=GameSetup("gin", 3, {})),
        lambda state: state._replace(view=replace(state.view, turn=5)),
        lambda state: state._replace(view=replace(state.view, hand=state.view.hand[:1] * 3)),
        lambda state: state._replace(view=replace(state.view, hand_sizes=(10**9, 1, 1))),
        lambda state: state._replace(refusal=m.MoveRefusal(1, Message("{a.__class__}", (("a", 1),)), ())),
        lambda state: state._replace(refusal=m.MoveRefusal(1, Message("{a:>999999999}", (("a", 1),)), ())),
        lambda state: state._replace(chat=(m.ChatLine(1, 1, "Ann", "hi", False),) * 31),
    ],
)
def test_a_guest_drops_a_host_whose_state_makes_no_sense_and_keeps_the_last_good_one(spoil):
    guest = three_at_play().guests[1]
    good = guest.state
    guest.receive(guest.channel, m.write(spoil(good._replace(serial=good.serial + 1))))
    assert (guest.farewell, guest.state) == (Farewell.BAD_DATA, good)


def test_a_guest_drops_a_host_that_floods_or_sends_too_much():
    for texts in (
        [m.write(m.Wait())] * (FROM_HOST.burst + 1),
        [m.write(m.Wait()) + " " * FROM_HOST.characters],
    ):
        guest = three_at_play().guests[1]
        for text in texts:
            guest.receive(guest.channel, text)
        assert guest.farewell is Farewell.BAD_DATA


def conversation(variant):
    """A party after one hand, and all that the host told seat 1."""
    party, heard = Party(variant), []
    party.from_host = lambda guest, text: (guest is party.guests[1] and heard.append(text)) or text
    party.deal()
    party.finish_hand()
    return party, heard


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_fuzzed_messages_to_a_guest_raise_nothing_and_what_it_accepts_can_be_put_in_words(variant):
    party, heard = conversation(variant)
    dice, accepted = random.Random(variant), 0
    last_state = next(text for text in reversed(heard) if '"State"' in text)
    proof = next(text for text in heard if '"Proof"' in text)
    for _round in range(300):
        guest = party.new_guest("Ben")
        party.connect(guest, invited=False)
        for text in (dice.choice(heard), last_state, proof):
            guest.receive(guest.channel, mangled_json(text, dice) if dice.random() < 0.6 else text)
            if guest.state and (view := guest.state.view):
                accepted += 1
                players = players_of(guest.state)
                table_state.sit_down(rummy.rules_of(view), view, "melds")
                assert all(
                    isinstance(table_wording.event_line(event, players), str) for event in view.history[-8:]
                )
                assert not view.hand_result or isinstance(say(view.hand_result.message, name="A"), str)
    assert accepted > 100


def test_fuzzed_messages_to_a_host_raise_nothing_and_never_move_for_another_seat():
    party, dice = three_at_play(), random.Random(1)
    before, token = rummy.dumps(party.game), party.guests[2].kept.hello.token
    honest = [m.Hello(token, "Cy", "fox"), m.Pulse(1, 0), m.Play(1, 1, 1, 0, "draw stock")]
    honest += [m.Ready(1, 1), m.Commit(1, token), m.Reveal(1, token), m.AskProof(1, 1), m.Say(1, "hi", False)]
    for _round in range(600):
        if party.guests[2].channel is None:
            party.connect(party.guests[2])
        party.guests[2].channel.send(mangled_json(m.write(dice.choice(honest)), dice))
        party.wait(0.01)
    assert rummy.dumps(party.game) == before


def test_the_parser_raises_only_its_own_error():
    _party, heard = conversation("conquian")
    dice, refused = random.Random(2), 0
    for _round in range(3000):
        refused += 1
        with contextlib.suppress(DataError):
            m.read(mangled_text(dice.choice(heard), dice), m.FromHost, FROM_HOST.characters)
            refused -= 1
    assert refused > 2000


def test_brackets_inside_text_are_not_nesting():
    say_this = m.Say(1, '\\"' + "[" * 50, False)
    assert m.read(m.write(say_this), m.FromGuest, 4000) == say_this
    assert json.loads(m.write(say_this))[0] == 1
