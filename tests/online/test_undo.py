"""At a private table that allows it, a move can be taken back within its turn, and the audit follows."""

import pytest

from rummy.errors import Reason
from rummy.games.contract.moves import BUY
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK
from tests.online.party import Party
from tests.online.test_cheating_host import caught, short_game
from web.online.protocol import audit, hosted_table
from web.online.protocol import messages as m
from web.sharing.verdicts import ShuffleOutcome

ALLOWED = m.Policy(undo=True)


def make(party, *moves):
    guest = party.guests[party.game.turn]
    for move in moves:
        guest.play(move)
        party.until(lambda: not guest.pending and party.all_see_the_game())
    return guest


def dealt(policy=ALLOWED, **more):
    party = short_game(policy=policy, **more)
    party.deal()
    return party


def outcomes(party):
    return {guest.kept.audit.verdicts[-1].outcome for guest in party.guests}


def test_a_taken_discard_goes_back_for_everyone_and_only_its_taker_is_offered_that():
    party = dealt()
    before = [guest.state.view for guest in party.guests]
    taker = make(party, DRAW_DISCARD)
    assert [guest for guest in party.guests if guest.state.can_undo] == [taker]
    make(party, m.UNDO)
    assert [guest.state.view for guest in party.guests] == before
    assert not taker.state.can_undo


@pytest.mark.parametrize(
    ("policy", "move"),
    [(ALLOWED, DRAW_STOCK), (m.Policy(), DRAW_DISCARD), (ALLOWED._replace(public=True), DRAW_DISCARD)],
    ids=["a card has been seen", "not allowed", "public"],
)
def test_other_moves_stand(policy, move):
    party = dealt(policy)
    guest = make(party, move, m.UNDO)
    assert (guest.refusal.message.text, party.game.hands[0].moves) == (Reason.NO_UNDO, [move])


def test_undo_ends_with_the_turns_time_and_at_its_limit(monkeypatch):
    party = dealt(ALLOWED._replace(timer=15))
    make(party, DRAW_DISCARD)
    party.wait(15)
    assert make(party, m.UNDO).refusal
    monkeypatch.setattr(hosted_table, "MOST_UNDOS", 1)
    assert make(dealt(), DRAW_DISCARD, m.UNDO, DRAW_DISCARD, m.UNDO).refusal


@pytest.mark.parametrize("variant", ["classic", "500", "romme"])
def test_a_hand_full_of_undos_on_a_bad_network_is_verified_after_a_reload(variant):
    options = {"classic": {"hand_size": 5, "stock_out": "block"}}.get(variant, {})
    party = Party(variant, people=3, policy=ALLOWED, faults=0.1, **options)
    party.deal()
    make(party, DRAW_DISCARD if DRAW_DISCARD in party.game.legal_moves() else DRAW_STOCK)

    def waver():
        for guest in party.guests:
            if guest.state and guest.state.can_undo and party.host.table.deals[0].undos < 6:
                guest.play(m.UNDO)
        party.move_everyone()

    party.until(lambda: party.host.table.deals[0].undos == 3, waver)
    party.reload_host()
    party.until(lambda: party.host.table.deals[0].undos >= 6 or party.game.hand_result, waver)
    party.rush_hand()
    assert outcomes(party) == {ShuffleOutcome.VERIFIED}
    assert m.version_of(party.host.table.proof(1)) == 3


def test_a_host_who_takes_a_guests_move_back_is_caught():
    party = dealt()
    make(party, DRAW_STOCK)
    make(party, party.game.legal_moves()[-1])
    assert make(party, DRAW_DISCARD) is party.guests[1]
    party.host.table.undo()
    party.host.set_policy(ALLOWED)
    assert caught(party).text == audit.NOT_YOUR_MOVE


def test_a_claim_that_lapsed_with_an_undone_draw_accuses_nobody():
    party = Party("contract", 3, policy=ALLOWED, contracts="s", buys=2)
    party.deal()
    party.guests[2].claim(BUY)
    party.until(lambda: party.guests[2].sent_claim.is_acknowledged)
    make(party, DRAW_DISCARD)
    party.drop(2)
    make(party, m.UNDO, DRAW_STOCK)
    party.until(lambda: not party.host.table.is_offering)
    party.reload_guest(2)
    party.rush_hand()
    assert outcomes(party) == {ShuffleOutcome.VERIFIED}
