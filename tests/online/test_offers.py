"""Buying and calling online: all are asked together, order settles it, and nothing shows who was asked."""

from dataclasses import replace

import pytest

import rummy
from rummy.games.contract.moves import BUY
from rummy.games.contract.rules import ContractDetails
from rummy.games.five_hundred.moves import Call
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, Discard
from tests.online.party import Party, choose
from web.online.protocol import audit
from web.online.protocol import messages as m
from web.online.protocol.asking import Asking
from web.online.protocol.host import GRACE
from web.session.offers import OFFER_SECONDS
from web.sharing.verdicts import ShuffleOutcome

CLOCK = OFFER_SECONDS["normal"]


@pytest.fixture(autouse=True)
def one_stock_a_hand(monkeypatch):
    """The test players seldom go out."""
    monkeypatch.setattr(rummy.rules_type("contract"), "most_renewals", 0)


def at_the_upcard(people=3, **more):
    """Seat 0 is to draw. The card would go to seat 1, and then to seat 2."""
    party = Party("contract", people, **{"contracts": "s", "buys": 2} | more)
    party.deal()
    return party


def asking(party, seat, setting="always"):
    made = Asking(party.guests[seat], lambda: setting)
    made.view()
    return made


def moves(party):
    return [str(move) for move in party.game.hands[-1].moves]


def draw(party):
    """Returns how long the draw took."""
    began = party.now
    party.guests[0].play(DRAW_STOCK)
    party.until(lambda: moves(party) and not party.host.table.is_offering, party.move_bots)
    return party.now - began


def verdicts(party):
    party.rush_hand()
    return {guest.kept.audit.verdicts[-1].outcome for guest in party.guests}


def test_all_who_may_buy_are_asked_at_once_while_the_next_player_thinks():
    party = at_the_upcard()
    views = [asking(party, seat).view() for seat in range(3)]
    assert [(view.waiting, view.legal_moves) for view in views[1:]] == [(0, (BUY, PASS))] * 2
    assert views[0] == party.game.view(0)
    assert party.guests[2].seconds_to_claim == CLOCK
    party.guests[0].play(DRAW_STOCK)
    party.wait(1)
    assert [asking(party, seat).view() for seat in (1, 2)] == views[1:]


@pytest.mark.parametrize("is_of_use", [True, False])
def test_by_default_a_person_is_asked_only_about_a_card_of_use(monkeypatch, is_of_use):
    party = at_the_upcard()
    monkeypatch.setattr(type(party.game.rules), "is_of_use", lambda _rules, _view: is_of_use)
    party.guests[0].play(DRAW_STOCK)
    party.wait(1)
    view = asking(party, 1, "useful").view()
    assert (bool(view.legal_moves), view.turn) == (is_of_use, int(is_of_use))
    assert asking(party, 1, "never").view().legal_moves == ()


def test_order_settles_it_and_not_speed():
    party = at_the_upcard()
    asking(party, 2).answer(BUY)
    party.guests[0].play(DRAW_STOCK)
    party.wait(2)
    asking(party, 1).answer(BUY)
    party.wait(0.1)
    assert moves(party) == ["draw stock", "buy"]
    assert verdicts(party) == {ShuffleOutcome.VERIFIED}


def test_the_clock_runs_from_the_discard_and_passes_for_the_silent():
    assert CLOCK <= draw(at_the_upcard()) <= CLOCK + 1
    party = at_the_upcard()
    party.wait(CLOCK)
    assert (draw(party), moves(party)) == (0, ["draw stock", "pass", "pass"])


def test_a_claim_counts_for_as_long_as_the_next_player_thinks():
    party = at_the_upcard()
    party.wait(60)
    asking(party, 2).answer(BUY)
    party.wait()
    assert (draw(party), moves(party)) == (0, ["draw stock", "pass", "buy"])


def all_that_reaches(seats, answers):
    """Each message for these seats and its time, if the others answer so after a second."""
    party, heard = at_the_upcard(4), []
    party.from_host = lambda guest, text: (
        (guest.state.seat in seats and heard.append((party.now, text))) or text
    )
    party.guests[0].play(DRAW_STOCK)
    party.wait(1)
    for seat, move in answers.items():
        asking(party, seat).answer(move)
    party.wait(CLOCK + 2)
    return heard, party.host.table.deals[-1].by_bot


def test_no_message_and_no_timing_tells_a_pass_from_silence():
    assert all_that_reaches({0, 3}, {}) == all_that_reaches({0, 3}, {1: PASS, 2: PASS})


def test_nor_does_any_tell_of_a_claim_that_lost():
    assert all_that_reaches({0, 1}, {2: BUY}) == all_that_reaches({0, 1}, {2: BUY, 3: BUY})


def test_a_claim_lapses_when_the_next_player_takes_the_card():
    party = at_the_upcard()
    asking(party, 2).answer(BUY)
    late = m.write(m.Claim(1, 1, 1, "buy"))
    party.wait()
    party.guests[0].play(DRAW_DISCARD)
    party.wait()
    party.guests[0].play(next(move for move in party.game.legal_moves() if isinstance(move, Discard)))
    party.wait()
    party.guests[2].channel.send(late)
    party.guests[1].play(DRAW_STOCK)
    party.wait(CLOCK + 1)
    assert moves(party)[2:] == ["draw stock", "pass"]
    assert verdicts(party) == {ShuffleOutcome.VERIFIED}


@pytest.mark.parametrize(("seat", "move"), [(0, "buy"), (1, "pass"), (1, "draw stock"), (1, "cheat")])
def test_only_a_listed_claim_of_a_seat_that_may_make_it_is_kept(seat, move):
    party = at_the_upcard()
    party.guests[seat].channel.send(m.write(m.Claim(1, 1, 1, move)))
    party.wait()
    assert party.host.table.claims == {}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state._replace(offer=m.OpenOffer(("cheat",), 5, False)),
        lambda state: state._replace(view=replace(state.view, discard=())),
        lambda state: state._replace(view=replace(state.view, waiting=3)),
        lambda state: state._replace(view=replace(state.view, offered_to=(1, 7))),
        lambda state: state._replace(view=replace(state.view, details=ContractDetails((3,), False))),
        lambda state: state._replace(view=replace(state.view, hand_number=2, sheet=((0, 0, 0),))),
    ],
)
def test_a_guest_drops_a_host_whose_offer_makes_no_sense(spoil):
    guest = at_the_upcard().guests[1]
    guest.receive(guest.channel, m.write(spoil(guest.state._replace(serial=guest.state.serial + 1))))
    assert guest.farewell is m.Farewell.BAD_DATA


def seven_thrown_at(*melds):
    party = Party("500", 3, call_rummy="yes")
    party.deal()
    table = [(0, meld) for meld in melds]
    party.host.table.game = rummy.from_position(
        "500", ["7H KS", "2C", "3C"], "QS QD", "2S", table, call_rummy="yes"
    )
    for move in ("draw stock", "discard 7H"):
        party.host.table.play(move, by_bot=True)
    party.host.set_policy(m.Policy())
    party.wait(1)
    return party


def test_a_call_needs_to_name_its_meld_only_if_several_fit():
    party = seven_thrown_at("4H 5H 6H", "7S 7D 7C")
    with pytest.raises(rummy.AmbiguousMoveError) as caught:
        asking(party, 2).answer(Call())
    assert list(caught.value.moves) == [Call(1), Call(2)]
    with pytest.raises(rummy.IllegalMoveError, match="on offer"):
        asking(party, 1).answer(DRAW_STOCK)
    party = seven_thrown_at("9S 9D 9C", "7S 7D 7C")
    asking(party, 2).answer(Call())
    party.wait(CLOCK)
    assert moves(party)[2:] == ["pass", "rummy on 2"]


def test_a_lost_claim_is_sent_again_even_after_a_reload():
    party = at_the_upcard()
    party.loss = 1
    asking(party, 2).answer(BUY)
    party.loss = 0
    party.reload_guest(2)
    draw(party)
    assert moves(party) == ["draw stock", "pass", "buy"]


def test_a_claim_that_never_arrived_accuses_nobody():
    party = at_the_upcard()
    party.drop(1)
    asking(party, 1).answer(BUY)
    assert draw(party) <= CLOCK + 1
    party.connect(party.guests[1])
    assert (moves(party), verdicts(party)) == (["draw stock", "pass", "pass"], {ShuffleOutcome.VERIFIED})


def test_a_host_who_reloads_keeps_the_claims_and_gives_the_guests_time_to_return():
    party = at_the_upcard()
    asking(party, 2).answer(BUY)
    party.guests[0].play(DRAW_STOCK)
    party.wait()
    party.reload_host()
    party.drop(2)
    party.wait(GRACE)
    assert (moves(party), asking(party, 1).view().legal_moves) == (["draw stock"], (BUY, PASS))
    party.wait(CLOCK + 1)
    assert moves(party) == ["draw stock", "pass", "buy"]


def test_a_bot_that_stands_in_does_not_overrule_a_claim():
    party = at_the_upcard()
    asking(party, 1).answer(BUY)
    party.wait()
    party.drop(1)
    party.wait()
    party.host.cover(1)
    party.guests[0].play(DRAW_STOCK)
    party.wait(0.1)
    assert moves(party) == ["draw stock", "buy"]


@pytest.mark.parametrize("by_bot", [False, True])
def test_a_host_who_passes_for_a_guest_whose_claim_it_acknowledged_is_caught(by_bot):
    party = at_the_upcard()
    asking(party, 1).answer(BUY)
    party.wait()
    party.reload_guest(1)
    for move in (DRAW_STOCK, PASS, PASS):
        party.host.table.play(move, by_bot=by_bot)
    party.host.set_policy(m.Policy())
    party.rush_hand()
    difference = party.verdict(1).difference
    assert (difference.text, dict(difference.values)) == (audit.CLAIM_DROPPED, {"step": 2})


def test_a_host_who_buys_in_a_guests_name_is_caught():
    party = at_the_upcard()
    party.host.table.claims[1] = "buy"
    draw(party)
    party.rush_hand()
    assert party.verdict(1).difference.text == audit.NOT_YOUR_MOVE


def test_nobody_waits_where_only_bots_may_buy():
    party = at_the_upcard(1, players=3)
    assert (draw(party), party.guests[0].state.offer) == (0, None)


def test_one_person_among_bots_does_not_sit_out_the_clock():
    party = at_the_upcard(1, players=4, contracts="rrr")
    party.until(lambda: party.host.table.is_offering and party.game.turn == 0, party.move_everyone)
    party.until(party.all_see_the_game)
    before = len(moves(party))
    asking(party, 0, "never").pass_if_alone()
    party.step()
    assert moves(party)[before] == "pass"


def test_an_offer_does_not_restart_the_turn_timer_and_the_timer_answers_no_offer():
    party = at_the_upcard(policy=m.Policy(timer=2))
    party.wait(2)
    party.host.play_for_bot(party.host.table.position, DRAW_STOCK)
    assert not party.host.bot_is_due
    party.until(lambda: not party.host.table.is_offering)
    assert party.host.bot_is_due


@pytest.mark.parametrize(
    ("variant", "options", "hands"),
    [("contract", {"contracts": "s,s,s"}, 2), ("500", {"call_rummy": "yes", "hand_size": 9}, 4)],
)
def test_on_a_bad_network_with_reloads_every_hand_is_verified(variant, options, hands):
    party, claims = Party(variant, 3, 4, seed=1, faults=0.15, **options), 0

    def act():
        party.move_bots()
        luck = party.random.random()
        if luck < 0.001:
            party.reload_host()
        elif luck < 0.004:
            party.reload_guest(party.random.randrange(3))
        for seat, guest in enumerate(party.guests):
            state = guest.state
            if not (state and state.view and not state.view.hand_result and guest.is_seated):
                continue
            if state.offer and state.offer.claims and party.random.random() < 0.02:
                one = asking(party, seat)
                one.answer(next(iter(one.view().legal_moves), PASS))
            elif state.view.legal_moves and state.view.waiting is None and not guest.pending:
                throws = [move for move in state.view.legal_moves if isinstance(move, Discard)]
                is_careless = throws and party.random.random() < 0.3
                guest.play(party.random.choice(throws) if is_careless else choose(state.view, party.random))

    for _hand in range(hands):
        party.deal()
        party.until(lambda: party.game.hand_result or len(moves(party)) > 60, act)
        claims += sum(move.startswith(("buy", "rummy")) for move in moves(party))
        party.rush_hand()
        assert {party.verdict(seat).outcome for seat in range(3)} == {ShuffleOutcome.VERIFIED}
    assert claims >= 2
