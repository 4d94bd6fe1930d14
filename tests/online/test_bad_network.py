"""A thousand hands over a network that drops, repeats and delays messages, with reloads on both sides."""

import re

import pytest

from rummy.cards import parse_cards
from rummy.hand.events import Act
from tests.online.party import Party
from web.sharing.verdicts import ShuffleOutcome

CARD = re.compile(r"(?<![A-Za-z0-9=])(?:[A2-9TJQK][SHDC]|JK)(?![A-Za-z0-9])")
PRETTY_CARD = re.compile(r"(10|[A2-9JQK])\\u266([0356])")
SUIT_OF_ESCAPE = {"0": "S", "3": "C", "5": "H", "6": "D"}

# Game, people, seats, options, hands. Short hands are the most: the risk lies in deals and proofs.
TABLES = [
    ("classic", 2, 2, {"hand_size": 5, "jokers": 2, "stock_out": "block"}, 10),
    ("classic", 2, 2, {"stock_out": "reshuffle"}, 10),
    ("classic", 3, 4, {"hand_size": 12, "stock_out": "block", "max_hands": 3}, 170),
    ("classic", 2, 4, {"hand_size": 12, "stock_out": "block", "max_hands": 3}, 300),
    ("500", 2, 4, {"partners": "yes"}, 10),
    ("gin", 2, 2, {}, 70),
    ("conquian", 2, 2, {}, 60),
    ("indian", 4, 6, {"format": "pool"}, 20),
    ("indian", 2, 2, {"format": "deals"}, 350),
]


def test_the_tables_add_up_to_a_thousand_hands():
    assert sum(table[-1] for table in TABLES) == 1000


def cards_in(text):
    pretty = [rank + SUIT_OF_ESCAPE[suit] for rank, suit in PRETTY_CARD.findall(text)]
    return set(parse_cards([*set(CARD.findall(text)), *pretty]))


class Eavesdropper:
    """Reads the raw text of each message, and judges it by the engine's full state, not by any view."""

    def __init__(self, party):
        self.party, self.read = party, 0

    def __call__(self, guest, text):
        table, game = self.party.host.table, self.party.game
        secrets = list(filter(None, table.shuffle.shares)) if table.shuffle else []
        if game and game.hand_result is None:
            secrets += [game.seed, game.hands[-1].secret, *filter(None, table.deals[-1].shares)]
            if text.startswith('[1,"Proof"'):
                assert int(text.split(",")[3]) <= len(game.results)
            else:
                tokens = [member and member.token for member in table.seats]
                assert cards_in(text) <= self.known_to(tokens.index(guest.kept.hello.token))
                self.read += 1
        assert not any(secret in text for secret in secrets)
        assert not any(member.token in text for member in table.members)
        return text

    def known_to(self, seat):
        hand = self.party.game._hand
        known = {*hand.position.hands[seat], hand.position.cut}
        for event in hand.events:
            if event.act is not Act.DRAW_STOCK or event.seat == seat:
                known.update(event.cards)
        return known


@pytest.mark.parametrize(("variant", "people", "players", "options", "hands"), TABLES)
def test_all_seats_agree_and_no_hidden_card_is_sent(variant, people, players, options, hands):
    party = Party(variant, people, players, seed=hands, faults=0.1, **options)
    party.from_host = eavesdropper = Eavesdropper(party)

    def act():
        party.move_everyone()
        luck = party.random.random()
        if luck < 0.0005:
            party.reload_host()
        elif luck < 0.002:
            party.reload_guest(party.random.randrange(people))

    for _hand in range(hands):
        party.deal()
        party.finish_hand(act)
        for guest in party.guests:
            audit = guest.kept.audit
            assert guest.state.view == party.game.view(guest.state.seat)
            assert (audit.verdicts[-1].outcome, audit.abandoned) == (ShuffleOutcome.VERIFIED, 0)
            assert audit.game.scores == party.game.scores
    assert eavesdropper.read > hands


def test_the_eavesdropper_notices_a_leak():
    party = Party()
    party.deal()
    with pytest.raises(AssertionError):
        Eavesdropper(party)(party.guests[1], f'["{party.game.view(0).hand[0]}"]')
