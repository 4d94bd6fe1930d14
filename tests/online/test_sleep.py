"""Time during which the host's page sleeps is charged to nobody."""

from tests.online.party import Party
from web.online.connection.awake_clock import LONGEST_GAP, AwakeClock
from web.online.protocol import messages as m
from web.online.protocol.host import Host


def test_the_clock_skips_a_sleep_and_tells_of_it_once():
    times = iter([100, 101, 102, 162, 163, 163, 50])
    clock = AwakeClock(lambda: next(times))
    assert (clock(), clock.has_slept(), clock()) == (1, False, 2 + LONGEST_GAP)
    assert (clock.has_slept(), clock.has_slept()) == (True, False)
    assert clock() == 3 + LONGEST_GAP  # Someone has set the device's clock back.


def test_a_turn_does_not_run_out_while_the_host_sleeps():
    party = Party(policy=m.Policy(timer=15))
    party.host = Host(party.host.table, party.clock, int, AwakeClock(party.clock))
    for guest in party.guests:
        party.connect(guest)
    party.deal()
    party.now += 60
    party.wait(2)
    assert not party.host.bot_is_due
    party.wait(15)
    assert party.host.bot_is_due
