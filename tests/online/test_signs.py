"""The link's secret lets a guest in, and someone who has only claimed the room code learns nothing."""

import pytest

from tests.online.party import End, Party, stored
from web.online.protocol import messages as m
from web.online.protocol import signs
from web.online.protocol.guest import Guest
from web.online.protocol.messages import Farewell


def arrives(party, key, name="Cy"):
    guest = party.new_guest(name)
    guest.kept.key = key
    party.guests.append(guest)
    party.connect(guest, invited=False, binding="ends")
    party.wait(10 if party.loss else 2)
    return guest


def link(party):
    return party.host.table.link_secrets[-1]


class Impostor:
    """Holds the room code, and notes all that it is told."""

    def __init__(self, party, guest, binding="theirs"):
        self.heard = []
        near, self.end = End(party, guest), End(party, self)
        near.other, self.end.other = self.end, near
        guest.connect(near, binding)
        party.wait()

    def receive(self, _channel, text):
        self.heard.append(m.read(text, m.FromGuest, len(text)))

    def lost(self, _channel):
        pass


@pytest.mark.parametrize("faults", [0, 0.2])
def test_a_guest_with_the_link_sits_down_unasked_and_one_with_the_code_knocks(faults):
    party = Party(faults=faults)
    assert arrives(party, link(party)).is_seated
    assert arrives(party, "", "Di").is_knocking


def test_a_wrong_secret_gets_neither_a_seat_nor_a_knock():
    party = Party()
    guest = arrives(party, "0" * 32)
    assert (guest.state, guest.met_impostor, party.host.knocking) == (None, True, [])


def by_link(party):
    return arrives(party, link(party))


def by_code(party):
    guest = arrives(party, "")
    party.host.admit(party.host.knocking[0])
    party.wait()
    return guest


@pytest.mark.parametrize("way_in", [by_link, by_code])
@pytest.mark.parametrize(
    "claim",
    [
        lambda _party: m.Bye(Farewell.CLOSED),
        lambda party: party.guests[1].state,
        lambda party: signs.countersign(link(party), "theirs"),
    ],
    ids=["a farewell", "a state", "the link's secret"],
)
def test_an_impostor_gets_no_token_and_is_not_believed(way_in, claim):
    party = Party()
    guest = party.guests[-1] = Guest(stored(way_in(party).kept), party.clock, int)
    impostor = Impostor(party, guest)
    impostor.end.send(m.write(claim(party)))
    party.wait()
    assert {type(message) for message in impostor.heard} == {m.Sign}
    assert (guest.met_impostor, guest.farewell, guest.state) == (True, None, None)
    party.connect(guest, invited=False, binding="new ends")
    party.wait()
    assert (guest.state.seat, guest.met_impostor) == (2, False)


def test_a_sign_cannot_be_passed_on_or_sent_back():
    party = Party()
    guest = party.new_guest("Cy")
    guest.kept.key = link(party)
    party.guests.append(guest)
    impostor = Impostor(party, guest)
    sign, answers = impostor.heard[0], []
    onward = End(party, party.host)
    onward.send, onward.close = answers.append, int
    party.host.connect(onward, invited=False, binding="other ends")
    party.host.receive(onward, m.write(sign))
    assert answers == [m.write(m.Bye(Farewell.BAD_DATA))]
    impostor.end.send(m.write(m.Countersign(sign.digest)))
    party.wait()
    assert guest.met_impostor


def test_the_token_of_a_knock_at_an_impostor_is_never_the_one_that_gets_the_seat():
    party = Party()
    guest = party.new_guest("Cy")
    party.guests.append(guest)
    collected = Impostor(party, guest).heard[0].token
    party.connect(guest, invited=False, binding="ends")
    party.wait()
    party.host.admit(party.host.knocking[0])
    assert party.host.table.seats[2].token == guest.kept.hello.token != collected


def test_after_a_removal_the_old_link_only_knocks_and_the_others_keep_their_seats():
    party = Party()
    old = link(party)
    cy, di = arrives(party, old), arrives(party, old, "Di")
    party.host.remove(2)
    for guest in (cy, di):
        party.connect(guest, invited=False, binding="new ends")
    assert arrives(party, old, "Not Cy").is_knocking
    assert (cy.farewell, di.is_seated) == (Farewell.REMOVED, True)
    assert arrives(party, link(party), "Ed").is_seated


def test_a_guest_who_knows_nothing_of_signs_is_sent_none():
    party, sent = Party(), []
    party.from_host = lambda _guest, text: sent.append(text) or text
    party.reload_guest(1)
    party.wait()
    assert {text[:3] for text in sent} == {"[1,"}
