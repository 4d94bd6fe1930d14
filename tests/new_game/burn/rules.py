"""Burn Rummy, for 2 to 4 players: the shared turn of melding and discarding, and one move of its own.

Once in a hand, after drawing, a player may *burn* a card: put it on the pile before the usual discard.
"""

from dataclasses import dataclass

from rummy.cards import Card, parse_cards
from rummy.errors import IllegalMoveError
from rummy.hand.events import HAND, PILE, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.view import Details
from rummy.messages import N_, Message
from rummy.rules import Rules
from rummy.rules.laying import MeldsOnTable


class BurnAct(EventKind):
    BURN = Traits("burn", HAND, PILE, N_("{name} burns the {card}.", you="You burn the {card}."))


@dataclass(frozen=True)
class Burn(Move):
    verb, example = "burn", "burn KS"
    card: Card

    @classmethod
    def parse(cls, rest):
        return cls(*cards) if len(cards := parse_cards(rest)) == 1 else None

    def instruction(self, view):
        return Message.of("Burn the {card}.", card=self.card)


@dataclass(frozen=True)
class BurnDetails(Details):
    have_burnt: tuple[int, ...] = ()


class BurnHand(MeldsOnTable):
    have_burnt = ()

    def details(self, seat):
        return BurnDetails(self.have_burnt)

    def may_burn(self):
        return self.turn not in self.have_burnt and len(self.hand) > 1

    def plays(self):
        return super().plays() + [Burn(card) for card in self.discardable() if self.may_burn()]

    def apply(self, move):
        if not isinstance(move, Burn):
            return super().apply(move)
        self.check_discard(move.card)
        if not self.may_burn():
            raise IllegalMoveError(N_("You may burn one card in a hand, but not your last."))
        self.discard_card(move.card, BurnAct.BURN)
        self.have_burnt += (self.turn,)
        return move


class BurnRummy(Rules):
    name = "burn"
    title = N_("Burn Rummy")
    summary = N_("Rummy in which you may throw one more card away.")
    player_counts = range(2, 5)
    hand_size = 7
    own_moves, own_events, details_type = (Burn,), tuple(BurnAct), BurnDetails

    def start(self, position, secret, standing):
        return BurnHand(self, position, secret, standing)


RULES = BurnRummy
