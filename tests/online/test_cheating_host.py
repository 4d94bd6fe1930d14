"""A host that cheats is caught by the guest's own check, which names what differs."""

from dataclasses import replace

import pytest

from rummy import Game
from rummy.cards import PACK
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK
from tests.online.party import Party
from web.online.protocol import audit, hosted_table, shares
from web.online.protocol import messages as m
from web.sharing import verdicts
from web.sharing.verdicts import ShuffleOutcome


def tamper(party, kind, change):
    """Rewrite each message of a kind on its way to seat 1."""

    def rewrite(guest, text):
        message = m.read(text, m.FromHost, len(text))
        return m.write(change(message)) if guest is party.guests[1] and isinstance(message, kind) else text

    party.from_host = rewrite


def short_game(**more):
    return Party(**{"hand_size": 5, "stock_out": "block"} | more)


def caught(party):
    party.finish_hand()
    assert party.verdict(1).outcome is ShuffleOutcome.DIFFERS
    return party.verdict(1).difference


def test_an_honest_hand_is_verified_and_its_shares_make_its_secret():
    party = short_game(people=3)
    party.deal()
    party.finish_hand()
    verdict = party.verdict(2)
    assert verdict.outcome is ShuffleOutcome.VERIFIED
    assert verdict.commitments == tuple(map(shares.commitment, verdict.shares))
    assert shares.secret_of(verdict.shares) == party.game.hands[0].secret


def test_a_stacked_deck_is_caught(monkeypatch):
    monkeypatch.setattr(hosted_table, "secret_of", lambda _shares: "a-pack-that-suits-the-host")
    party = short_game()
    party.deal()
    dealt = party.game.view(1).hand
    difference = caught(party)
    assert difference.text == verdicts.WRONG_CARD
    assert dict(difference.values)["card"] in [card.pretty for card in dealt]


def test_a_host_that_swaps_its_share_after_seeing_the_others_is_caught(monkeypatch):
    deal = hosted_table.HostedTable._deal

    def deal_with_a_better_share(self, shuffle):
        shuffle.shares[0] = "f" * 64
        deal(self, shuffle)

    monkeypatch.setattr(hosted_table.HostedTable, "_deal", deal_with_a_better_share)
    party = short_game()
    party.deal()
    assert caught(party).text == verdicts.WRONG_SHARE


def test_one_altered_card_in_the_stock_is_caught():
    party = short_game()
    party.deal()
    party.guests[0].play(DRAW_DISCARD)
    party.until(lambda: party.game.turn == 1 and party.all_see_the_game(), party.move_everyone)
    stock = party.game._hand.stock
    stock[-1], stock[0] = stock[0], stock[-1]
    planted = stock[-1]
    party.guests[1].play(DRAW_STOCK)
    difference = caught(party)
    assert (difference.text, dict(difference.values)["card"]) == (verdicts.WRONG_CARD, planted.pretty)


@pytest.mark.parametrize(
    ("alter", "reason"),
    [
        (lambda view: replace(view, discard=(PACK[view.discard == PACK[:1]],)), verdicts.WRONG_TABLE),
        (lambda view: replace(view, scores=(5, 0)), verdicts.WRONG_SCORE),
    ],
)
def test_one_false_view_is_caught_even_after_the_guest_reloads(alter, reason):
    party = short_game()
    tamper(party, m.State, lambda state: state._replace(view=state.view and alter(state.view)))
    party.deal()
    party.from_host = lambda _guest, text: text
    party.reload_guest(1)
    difference = caught(party)
    assert (difference.text, dict(difference.values)) == (reason, {"step": 0})


def test_a_move_made_in_the_guests_name_is_caught():
    party = short_game()
    party.deal()
    party.until(lambda: party.game.turn == 1, party.move_everyone)
    party.host.table.play(DRAW_STOCK, by_bot=False)
    party.host.set_policy(m.Policy())
    assert caught(party).text == audit.NOT_YOUR_MOVE


@pytest.mark.parametrize("cut", [lambda moves: moves[:-1], lambda moves: moves[1:], lambda moves: moves * 2])
def test_a_record_that_does_not_play_is_caught(cut):
    party = short_game()
    tamper(party, m.Proof, lambda proof: proof._replace(moves=cut(proof.moves)))
    party.deal()
    caught(party)


def test_a_score_changed_after_the_proof_undoes_the_verdict():
    party = short_game()
    party.deal()
    party.finish_hand()
    tamper(party, m.State, lambda state: state._replace(view=replace(state.view, scores=(99, 0))))
    party.host.set_policy(m.Policy())
    party.wait()
    assert party.verdict(1).difference.text == verdicts.WRONG_SCORE


def test_a_deal_that_the_host_abandons_is_shown_and_the_next_has_fresh_shares():
    party = short_game()
    party.deal()
    first = party.host.table.deals[0].shares
    party.host.arrange(party.host.table.setup)
    party.deal()
    assert party.guests[1].kept.audit.abandoned == 1
    assert not set(first) & set(party.host.table.deals[0].shares)


def test_a_host_that_shuffles_again_after_seeing_the_shares_is_shown(monkeypatch):
    deal = hosted_table.HostedTable._deal
    monkeypatch.setattr(
        hosted_table.HostedTable,
        "_deal",
        lambda self, shuffle: deal(self, shuffle) if shuffle.number > 2 else self._open_shuffle(),
    )
    party = short_game()
    party.deal()
    assert party.guests[1].kept.audit.abandoned == 2


def test_a_guest_left_out_of_the_shuffle_does_not_call_it_verified():
    party = short_game()
    party.host.start()
    party.host.table.shuffle.excused = (1,)
    party.until(lambda: party.game)
    party.finish_hand()
    assert party.verdict(1).outcome is ShuffleOutcome.NO_SHARE


def test_a_guest_commits_only_after_the_host_and_reveals_only_after_the_seal():
    party = short_game(people=3)
    party.asleep.add(party.guests[0])
    party.guests[0].channel.is_open = party.guests[2].channel.is_open = False
    party.host.start()
    party.wait()
    assert party.guests[1].kept.audit.evidence[1].pledge is None
    party.connect(party.guests[0])
    party.wait()
    shuffle = party.host.table.shuffle
    assert [bool(made) for made in shuffle.commitments] == [True, True, False]
    assert not party.guests[1].kept.audit.evidence[1].pledge.commitments


def test_a_guest_gives_no_new_share_until_the_last_hand_is_proven():
    party = short_game(policy=m.Policy(timer=15))
    tamper(party, m.Proof, lambda _proof: m.Wait())
    party.deal()
    party.until(lambda: party.host.table.shuffle, party.move_everyone)
    party.wait(5)
    assert party.host.table.shuffle.commitments[1] is None


def test_a_reload_in_the_shuffle_reuses_the_shares():
    party = short_game()
    party.host.start()
    party.until(lambda: party.host.table.shuffle.sealed)
    promised = list(party.host.table.shuffle.commitments)
    party.reload_guest(1)
    party.reload_host()
    party.until(lambda: isinstance(party.game, Game))
    assert list(map(shares.commitment, party.host.table.deals[0].shares)) == promised
    assert party.guests[1].kept.audit.abandoned == 0
