"""Seats, tokens, bots standing in, the timer, chat, rematch and the tally."""

import pytest

from rummy import SetupError, parse_move
from rummy.errors import Reason
from rummy.hand.moves import DEAL, DRAW_STOCK
from tests.online.party import Party
from web.online.protocol import messages as m
from web.online.protocol.channel import SILENCE
from web.online.protocol.guest import Guest, GuestState
from web.online.protocol.host import GRACE, MOST_UNSEATED
from web.online.protocol.messages import Farewell, Presence
from web.online.screens import wording
from web.sharing.fields import GameSetup
from web.sharing.verdicts import ShuffleOutcome


def dealt(**more):
    party = Party(**{"hand_size": 5, "stock_out": "block"} | more)
    party.deal()
    return party


def arrive(party, name, invited=True):
    guest = party.new_guest(name)
    party.guests.append(guest)
    party.connect(guest, invited)
    party.wait()
    return guest


def names(party):
    return [player and player.name for player in party.guests[0].state.seats]


def test_the_table_grows_for_a_guest_until_the_game_is_full():
    party = Party(people=5)
    assert arrive(party, "Sixth").state.seat == 5
    assert arrive(party, "Seventh").farewell is Farewell.FULL
    assert arrive(Party("gin"), "Third").farewell is Farewell.FULL


def test_rules_that_cannot_seat_everyone_are_refused_and_change_nothing():
    party = Party(people=3)
    with pytest.raises(SetupError):
        party.host.arrange(GameSetup("gin", 2, {}))
    assert party.host.table.setup.variant == "classic"


def test_a_stranger_sees_nothing_until_the_host_lets_them_in():
    party = Party(players=4)
    welcome, unwelcome = arrive(party, "Cy", invited=False), arrive(party, "Di", invited=False)
    assert (welcome.is_knocking, welcome.state) == (True, None)
    first, second = party.host.knocking
    party.host.admit(first)
    party.host.decline(second)
    party.wait()
    assert names(party) == ["Ann", "Ben", "Cy", None]
    assert (unwelcome.farewell, unwelcome.state) == (Farewell.DECLINED, None)


def test_a_crowd_at_the_door_does_not_keep_a_member_out():
    party = dealt(players=3)
    for number in range(MOST_UNSEATED + 3):
        arrive(party, f"Stranger {number}", invited=False)
    assert len(party.host.knocking) == MOST_UNSEATED
    party.drop(1)
    party.connect(party.guests[1], invited=False)
    party.wait()
    assert party.guests[1].is_seated


def test_nobody_can_take_anothers_name_or_face():
    party = Party(people=2, players=3)
    arrive(party, "ann")
    assert names(party) == ["Ann", "Ben", "ann 2"]
    assert len({player.avatar for player in party.guests[0].state.seats}) == 3


def test_the_token_and_not_the_name_gets_a_seat_back():
    party = dealt()
    hand = party.guests[1].state.view.hand
    party.drop(1)
    assert arrive(party, "Ben").farewell is Farewell.FULL
    party.reload_guest(1)
    party.wait()
    assert party.guests[1].state.view.hand == hand


def test_a_second_tab_takes_the_seat_over_and_the_first_is_told():
    party = dealt()
    twin = Guest(GuestState(party.guests[1].kept.hello), party.clock, int)
    party.connect(twin, invited=False)
    party.wait()
    assert (twin.state.seat, party.guests[1].farewell) == (1, Farewell.ELSEWHERE)


def test_a_removed_guest_cannot_come_back_and_a_newcomer_takes_over_from_the_bot():
    party = dealt()
    party.host.remove(1)
    party.wait()
    party.reload_guest(1)
    party.wait()
    assert party.guests.pop().farewell is Farewell.REMOVED
    party.until(lambda: party.host.table.position[2] > 4, party.move_everyone)
    assert arrive(party, "Cy").state.seat == 1
    party.finish_hand()
    assert party.verdict(1).outcome is ShuffleOutcome.NO_SHARE


def test_a_guest_who_leaves_frees_the_seat():
    party = dealt()
    party.guests[1].leave()
    party.wait()
    assert names(party) == ["Ann", None]
    party.finish_hand()


def test_the_table_waits_for_a_guest_who_is_away_until_the_host_lets_a_bot_play():
    party = dealt()
    party.drop(1)
    party.until(lambda: party.game.turn == 1, party.move_everyone)
    party.wait(600)
    assert not party.host.bot_is_due
    assert wording.waiting_line(party.guests[0].state) == "Waiting for Ben…"
    party.host.cover(1)
    party.until(lambda: party.game.turn == 0, party.move_bots)
    party.reload_guest(1)
    party.wait()
    party.finish_hand()
    assert party.verdict(1).outcome is ShuffleOutcome.VERIFIED
    assert party.verdict(1).moves_by_bot >= 2


def test_a_bot_stands_in_by_itself_after_the_grace_and_the_guest_catches_up_on_missed_hands():
    party = dealt(policy=m.Policy(stand_in=True), target=10_000)
    party.drop(1)
    party.wait(GRACE - 2)
    assert party.guests[0].state.seats[1].presence is Presence.AWAY
    party.wait(4)
    assert party.guests[0].state.seats[1].presence is Presence.COVERED
    for _hand in range(6):
        party.finish_hand()
        party.deal()
    party.reload_guest(1)
    party.finish_hand()
    outcomes = [verdict.outcome for verdict in party.guests[1].kept.audit.verdicts]
    assert outcomes == [ShuffleOutcome.VERIFIED] + [ShuffleOutcome.NO_SHARE] * 6


def test_a_silent_guest_is_away_and_is_back_with_its_next_word():
    party = dealt()
    party.asleep.add(party.guests[1])
    party.wait(SILENCE + 2)
    assert party.guests[0].state.seats[1].presence is Presence.AWAY
    party.asleep.clear()
    party.wait()
    assert party.guests[0].state.seats[1].presence is Presence.HERE


def test_a_guest_who_withholds_a_share_causes_a_new_shuffle_that_all_see():
    party = Party(people=3, policy=m.Policy(timer=15))
    party.host.start()
    party.until(lambda: party.host.table.shuffle.commitments[2])
    party.drop(2)
    party.until(lambda: party.game)
    assert party.host.table.deals[0].shares[2] is None
    assert party.guests[1].kept.audit.abandoned == 1


def test_when_the_time_is_up_a_bot_finishes_that_turn_only():
    party = dealt(policy=m.Policy(timer=30))
    party.wait(20)
    assert party.guests[1].seconds_left in (10, 11)
    assert not party.host.bot_is_due
    party.until(lambda: party.game.turn == 1, party.move_bots)
    assert 30 <= party.now <= 40
    assert not party.host.bot_is_due


def test_a_bots_move_is_dropped_if_the_person_moved_while_it_thought():
    party = dealt(policy=m.Policy(timer=15))
    party.until(lambda: party.host.bot_is_due)
    position = party.host.table.position
    party.guests[0].play(DRAW_STOCK)
    party.wait()
    party.host.play_for_bot(position, DRAW_STOCK)
    assert party.game.hands[0].moves == [DRAW_STOCK]


def test_repeated_late_and_out_of_turn_moves_change_nothing():
    party = dealt()
    ann, ben = (guest.channel for guest in party.guests)
    draw = m.Play(1, 1, 1, 0, "draw stock")
    ben.send(m.write(draw))
    party.wait()
    assert party.game.hands[0].moves == []
    discard = m.Play(2, 1, 1, 1, f"discard {party.game.view(0).hand[0]}")
    for message in (discard, draw, draw, draw._replace(attempt=3), discard._replace(hand=2), m.Ready(1, 1)):
        ann.send(m.write(message))
    party.wait()
    assert party.game.hands[0].moves == [DRAW_STOCK]
    assert not party.host.table.members[0].ready


@pytest.mark.parametrize(
    ("move", "reason"),
    [("discard AS", Reason.DRAW_FIRST), ("discard JK", Reason.NOT_IN_PACK), (str(DEAL), Reason.HAND_RUNNING)],
)
def test_a_refusal_comes_back_with_the_engines_reason(move, reason):
    party = dealt(faults=0.3)
    party.guests[0].play(parse_move(move))
    party.until(lambda: party.guests[0].pending is None)
    assert party.guests[0].refusal.message.text == reason


def test_chat_arrives_once_and_in_order_over_a_bad_network():
    party = Party(people=3, faults=0.3)
    for text in ("one", "two\n\x00", "नमस्ते <b>"):
        assert party.guests[1].say(text)
    party.guests[1].say("luck", is_phrase=True)
    party.wait(60)
    lines = party.guests[2].chat
    assert [wording.line_text(line, allows_chat=True) for line in lines] == [
        "one",
        "two",
        "नमस्ते <b>",
        "Good luck!",
    ]
    assert [wording.line_text(line, allows_chat=False) for line in lines] == ["", "", "", "Good luck!"]


def test_free_text_cannot_pass_for_a_quick_phrase():
    assert wording.line_text(m.ChatLine(1, 1, "Ben", "Where do you live?", True), allows_chat=False) == ""


def test_a_rematch_needs_everyone_and_keeps_the_tally():
    party = dealt(max_hands=1)
    wins = [0, 0]
    for match in (1, 2, 3):
        party.finish_hand()
        for seat in party.game.winners:
            wins[seat] += 1
        party.guests[0].ready()
        party.wait(60)
        assert party.host.table.match == match
        party.deal()
    assert [player.matches_won for player in party.guests[1].state.seats] == wins
    assert sum(wins) >= 3


@pytest.mark.parametrize(("version", "farewell"), [(m.VERSIONS.stop, Farewell.NEWER), (0, Farewell.OLDER)])
def test_a_host_of_another_version_is_named_as_that(version, farewell):
    party = Party()
    party.from_host = lambda _guest, text: f'[{version},"Anything",{{}}]'
    assert arrive(party, "Cy").farewell is farewell
    assert "version" in wording.FAREWELLS[farewell]


def test_a_guest_of_another_version_is_answered_in_the_first():
    party = Party()
    answers = []
    party.from_host = lambda _guest, text: answers.append(text) or text
    party.guests[1].channel.send(f'[{m.VERSIONS.stop},"Hello",[]]')
    party.step()
    assert answers[0].startswith('[1,"Bye"')
