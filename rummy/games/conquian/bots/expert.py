"""Conquian's expert takes a card only to raise its chance of a complete hand, or to deny the opponent."""

from collections.abc import Sequence
from functools import cache

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels import Decision
from rummy.bots.levels.expert import Expert
from rummy.bots.skills.discards import DiscardValue, legal_discards
from rummy.bots.skills.partial_melds import Supply
from rummy.bots.skills.race import Goal, Race
from rummy.bots.skills.simulations import happens
from rummy.cards import Card, without
from rummy.cards.bags import bag_of
from rummy.games.conquian.bots.reasons import ConquianHolding, ConquianReasons
from rummy.games.conquian.moves import Force, Take
from rummy.games.conquian.rules import Conquian, ConquianDetails
from rummy.hand.moves import PASS
from rummy.hand.view import View

PACE = 1.0
"""Scales the guess at how much of the stock will be turned before the opponent wins."""
DISCARDED = 0.35
"""The chance that a card in the opponent's hand is offered in time."""
CARD_POINTS = 5.5
KEPT = 0.8
"""The part of a hand that is likely to be there still at the end."""
LEAST_STAKE = 3.0
STAKE = 20.0
"""A hand that is played for a stake of 1 is valued as if it were for this many points."""
BURDEN = 0.12
"""How much it matters that the cards kept count more or less than usual."""
FEED_MELD = 5.0
FEED_LAYOFF = 3.0
"""What it costs to hand the opponent a meld, and a card for a meld that is laid."""
FORCE_GAIN = 1.0
"""A forced opponent may add nothing, and must discard."""
BREAKS_PAIR = 6.0
"""The gain from forcing an opponent who is down to the last two cards."""
OUT_WORTH = 0.15
"""For each live out, so that a hand with no hope in sight still keeps its best cards."""


def on_table(view: View, seat: int) -> list[Card]:
    return [card for meld in view.melds if meld.owner == seat for card in meld.cards]


def loose_cards(decision: Decision[Conquian]) -> list[Card]:
    """The cards of the hand that are in no meld, and fit none of the seat's own."""
    view = decision.view
    fitting = decision.patterns.layoffs(meld for meld in view.melds if meld.owner == view.seat)
    return [card for card in decision.grouped(view.hand).deadwood if card not in fitting]


class ConquianExpert(Expert[Conquian]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.one_point = STAKE if self.rules.for_stake else 1.0
        self.table = on_table(view, view.seat)
        theirs = [meld for meld in view.melds if meld.owner != view.seat]
        self.their_layoffs = self.patterns.layoffs(theirs)
        self.their_hand = view.hand_sizes[1 - view.seat]
        self.they_need = self.rules.complete_hand - len(on_table(view, 1 - view.seat))
        self.prize = self.at_stake(self.their_hand)
        self.turned = PACE * (7 + 1.5 * self.they_need) / max(1, view.stock_size)
        self.risk = 1 / (1 + self.turned)
        """The chance that the opponent wins before the stock runs out."""

    def at_stake(self, cards: int) -> float:
        """What a player who now holds so many cards would pay for losing."""
        return STAKE if self.rules.for_stake else LEAST_STAKE + CARD_POINTS * KEPT * cards

    def race(self, *offer: Card) -> Thinking[Race]:
        goal = Goal(self.rules.complete_hand, laid=bag_of(self.table), lone_cards=False, detour=3)
        arrivals, cards = cache(self.arrival), [*self.view.hand, *self.table, *offer]
        return Race(self.patterns, cards, Supply(arrivals, arrivals), goal).run()

    def arrival(self, card: Card) -> int:
        odds = self.odds
        if not odds.is_live(card):
            return 0
        theirs = odds.holds[card]
        wanted = 1.0 if card in self.their_layoffs else odds.melds_with(card)
        ceiling = (1 - theirs) * (1 - wanted / 2) + theirs * DISCARDED * (1 - wanted)
        return happens(card, 0, min(4.0, 1.4 * self.turned), ceiling)

    def danger(self, card: Card, hand: Sequence[Card]) -> float:
        """What it costs to offer the opponent this card."""
        loss = self.prize + (STAKE if self.rules.for_stake else self.points(hand))
        if card in self.their_layoffs:
            return loss if self.they_need == 1 else FEED_LAYOFF * (2 if self.they_need == 2 else 1)
        return self.odds.melds_with(card) * (loss if self.they_need == 3 else FEED_MELD)

    def forcing(self) -> float:
        """What forcing a card gains over offering it."""
        if self.they_need == 1:
            return -0.01
        return BREAKS_PAIR if self.their_hand == 2 else FORCE_GAIN

    def discard(self, race: Race, card: Card, hand: Sequence[Card], laid: int = 0) -> DiscardValue:
        """On giving up `card` and keeping `hand`."""
        chance, outs = race.chance(card, laid), self.odds.live_outs(hand)
        usual = self.at_stake(len(hand))
        hopes = chance * self.prize - (1 - chance) * self.risk * usual + OUT_WORTH * outs
        points = 0 if self.rules.for_stake else self.points(hand) - CARD_POINTS * len(hand)
        return DiscardValue(card, hopes, -(1 - chance) * BURDEN * points, -self.danger(card, hand))

    def discards(self, race: Race, hand: Sequence[Card], laid: int = 0) -> list[DiscardValue]:
        return [self.discard(race, card, without(hand, [card]), laid) for card in hand]

    def with_force(self, discard: DiscardValue) -> float:
        may_force = self.rules.forcing and discard.card in self.their_layoffs
        return discard.value + (max(0.0, self.forcing()) if may_force else 0.0)

    def forces(self, discards: Sequence[DiscardValue]) -> list[Weighed]:
        values, choices = {discard.card: discard.value for discard in discards}, []
        for move in self.legal(Force):
            card = move.card or self.view.discard[-1]
            choices.append(Weighed(move, values[card] + self.forcing()))
        return choices

    def plays(self) -> Thinking[list[Weighed]]:
        race = yield from self.race()
        yield
        discards = self.discards(race, self.view.hand)
        return legal_discards(self.view, discards) + self.forces(discards)

    def draws(self) -> Thinking[list[Weighed]]:
        view, offer = self.view, self.view.discard[-1]
        race = yield from self.race(offer)
        yield
        handed_on = self.discard(race, offer, view.hand)
        passed = handed_on if ConquianDetails.of(view).offer_is_own else handed_on._replace(safety=0.0)
        choices, best_by_bag = [], dict[int, DiscardValue]()
        for take in self.legal(Take):
            yield
            laid = take.named_cards()
            added = tuple(without(laid, self.table))
            hand = without([*view.hand, offer], added)
            if len(laid) >= self.rules.complete_hand or not hand:
                value = CARD_POINTS * self.their_hand + self.prize + BREAKS_PAIR
                choices.append(Weighed(take, value, goes_out=len(laid) >= self.rules.complete_hand))
                continue
            if (bag := bag_of(laid)) not in best_by_bag:
                if self.budget.is_spent:
                    choices.append(Weighed(take, passed.value - 0.01, is_rough=True))
                    continue
                self.budget.spend(len(hand) * (20 + 4 * len(hand)))
                best_by_bag[bag] = max(self.discards(race, hand, bag), key=self.with_force)
            choices.append(Weighed(take, self.with_force(best_by_bag[bag])))
        return [*choices, Weighed(PASS, passed.value), *self.forces([handed_on])]

    def reasons(self, ranked: Sequence[Weighed]) -> ConquianReasons:
        return ConquianReasons(ConquianHolding(self.odds), ranked)
