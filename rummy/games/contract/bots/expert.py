"""Contract's expert. It simulates its ways to the contract, keeps layoffs for later, and feeds nobody."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import fsum

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.expert import Expert
from rummy.bots.memory import Memory
from rummy.bots.skills.discards import DiscardValue
from rummy.bots.skills.turn_planner import TableMove, table_moves
from rummy.cards import JOKER, PACK, Card
from rummy.games.contract.bots.layoffs import Gaps, Layout, gaps_in
from rummy.games.contract.bots.prospects import Prospects
from rummy.games.contract.bots.reasons import ContractHolding, ContractReasons
from rummy.games.contract.bots.rivals import threat, wanted
from rummy.games.contract.contracts import cards_needed
from rummy.games.contract.moves import BUY
from rummy.games.contract.progress import SET_SIZE, is_spare
from rummy.games.contract.rules import LARGE_DEAL, TOP_VALUE, Contract
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, Discard, LayMeld, LayMelds
from rummy.hand.view import Phase, View

PRIZE = 140.0
"""For making the contract in time."""
NEARER = 0.1
"""What a card by which the hand is nearer to the contract adds to that chance, beyond the simulations."""
BURDEN = 0.35
"""The share of its points that a kept card costs while nobody is about to go out."""
GUARDING = 5.0
"""What takes the place of that share while the expert guards a lead."""
LOW_HAND = 60
"""The points to which a large deal can be brought down in time."""
LAYOFF, LAYOFF_A_CARD = 4.0, 1.5
"""For a card that can be laid off, and how much more for each card that a rival may be caught with."""
BY_GAP = (1.0, 0.3, 0.08)
"""The share of that which is left, by the number of cards that must come first."""
BEFORE_DOWN = 0.3
"""And the share for a player who has yet to go down."""
WILD_IN_HAND = 0.4
"""The share that a player who is down gains by holding a wild card, which can bridge a gap in any run."""
FEED = 35.0
"""For a discard that brings the next player nearer to the contract."""
FEED_LAYOFF = 16.0
"""For one that they can lay off."""
BUYING = 17.0
"""What two more cards to get rid of cost, apart from their points."""
GOING_DOWN = GOING_OUT = 30.0
USUAL_CARD = 7
"""The points of a card from the stock."""
A_PLACE = 2.0
"""What a discard must gain to be taken. The simulations hold every card that comes, but a hand cannot."""


class ContractExpert(Expert[Contract]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.contract = self.rules.contract_in(view.hand_number)
        self.is_down, self.threat = view.has_opened(view.seat), threat(view)
        rival_cards = (sum(view.hand_sizes) - len(view.hand)) / (view.players - 1)
        self.layoff = LAYOFF + LAYOFF_A_CARD * rival_cards
        self.memory, self.gaps = Memory(view), Layout(view, self.rules).gaps()
        self.is_guarding = not self.is_down and self.has_lead_to_guard()
        self.one_point = GUARDING if self.is_guarding else 1.0

    def has_lead_to_guard(self) -> bool:
        """In the last hand, a leader who holds fewer points than the lead wins even if caught with them all.

        That is surer than racing for a long contract.
        """
        view = self.view
        if view.hand_number != self.rules.max_hands or self.rules.hand_size_in(view.hand_number) < LARGE_DEAL:
            return False
        lead = min(view.scores[: view.seat] + view.scores[view.seat + 1 :]) - view.scores[view.seat]
        return LOW_HAND <= lead <= self.points(view.hand) + USUAL_CARD

    # What a card is worth

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.view.hand, self.contract, self.meld_rules, self.memory.unseen)

    @cached_property
    def time_left(self) -> float:
        """Hopes count for less if the hand may be over before the contract's last card comes."""
        share = 1.0
        for _ in range(self.prospects.progress.missing):
            share *= 1 - self.threat
        return share

    @cached_property
    def own_gaps(self) -> Gaps:
        """Of the melds that the hand is close to making."""
        chains: list[Sequence[Card]] = []
        for part in self.prospects.plan:
            if part.held[1:] and part.size == SET_SIZE:
                chains += [(card,) for card in self.patterns.of_rank(part.held[0])]
            elif part.held[1:]:
                chains += self.patterns.beyond(part.run)
        return gaps_in(chains, self.view.hand)

    def burden(self, points: int) -> float:
        return (GUARDING if self.is_guarding else BURDEN + self.threat) * points

    def as_layoff(self, card: Card, gaps: Gaps) -> float:
        if card not in gaps:
            return 0.0
        is_live = all(self.memory.unseen[other] for other in gaps[card])
        return self.layoff * BY_GAP[len(gaps[card])] * (1 if is_live else 0.5)

    def as_later_layoff(self, card: Card) -> float:
        """Nothing if the contract will take every card but the last discard."""
        if len(self.view.hand) - (self.view.phase is Phase.PLAY) <= cards_needed(self.contract):
            return 0.0
        return BEFORE_DOWN * max(self.as_layoff(card, self.gaps), self.as_layoff(card, self.own_gaps))

    def cost(self, card: Card, gaps: Gaps) -> float:
        """What a card in the hand costs a player who is down."""
        in_the_way = (
            -WILD_IN_HAND * self.layoff
            if self.meld_rules.is_wild(card)
            else self.layoff - self.as_layoff(card, gaps)
        )
        return in_the_way + self.burden(self.value(card))

    def danger(self, card: Card) -> float:
        """What the next player may make of a discard."""
        seat = (self.view.seat + 1) % self.view.players
        if self.meld_rules.is_wild(card):
            return 2 * FEED + FEED_LAYOFF
        if self.view.has_opened(seat):
            return FEED_LAYOFF * (self.gaps.get(card) == ())
        return FEED * wanted(card, seat, self.contract, self.memory, self.patterns)

    # Getting a card

    def draws(self) -> Thinking[list[Weighed]]:
        view = self.view
        if DRAW_DISCARD not in view.legal_moves and BUY not in view.legal_moves:
            return [Weighed(DRAW_STOCK, 0.0)]
        top = view.discard[-1]
        seen, blind = self.gains_when_down(top) if self.is_down else (yield from self.gains_before_down(top))
        if view.phase is Phase.OFFER:
            value = seen + blind - BUYING - self.burden(2 * USUAL_CARD)
            return [Weighed(PASS, 0.0), Weighed(BUY, value)]
        choices = [Weighed(DRAW_STOCK, blind)] if DRAW_STOCK in view.legal_moves else []
        return [*choices, self.taking(seen)]

    def gains_when_down(self, top: Card) -> tuple[float, float]:
        """What the top discard gains in place of the worst card, and what a card from the stock does."""
        worst, unseen = max([self.cost(card, self.gaps) for card in self.view.hand]), self.memory.unseen
        gains = {card: max(0.0, worst - self.cost(card, self.gaps)) for card in (*PACK, JOKER)}
        return gains[top], fsum([unseen[card] * gains[card] for card in gains]) / max(1, sum(unseen))

    def gains_before_down(self, top: Card) -> Thinking[tuple[float, float]]:
        now, taken = yield from self.prospects.chances([top, None], taken=[top])
        (drawn,) = yield from self.prospects.chances([None], draws=1)
        if self.meld_rules.is_wild(top):
            hopes = PRIZE * (taken - now + NEARER) + self.layoff
        else:
            is_step = self.prospects.progress.is_real_step(top)
            hopes = PRIZE * (taken - now + NEARER * is_step) + self.as_later_layoff(top)
        seen = self.time_left * hopes - self.burden(self.value(top) - USUAL_CARD) - A_PLACE
        return seen, self.time_left * PRIZE * (drawn - now)

    # Playing

    def plays(self) -> Thinking[list[Weighed]]:
        choices: list[Weighed] = []
        for move in table_moves(self.view):
            yield
            if self.budget.is_spent:
                choices.append(Weighed(move, choices[-1].value - 1, is_rough=True))
            else:
                choices.append(self.lay_choice(move))
        cards = [move.card for move in self.legal(Discard)]
        if self.is_down:
            hand = self.view.hand
            now = GOING_OUT * (len(hand) == 1) - fsum([self.cost(card, self.gaps) for card in hand])
            hopes = [self.cost(card, self.gaps) - self.burden(self.value(card)) for card in cards]
        else:
            delay = GOING_DOWN + self.burden(TOP_VALUE)  # No discard makes up for staying up.
            now = min([choice.value - delay for choice in choices], default=0.0)
            hopes = yield from self.hopes_without(cards)
        yield
        discards = [
            DiscardValue(card, hope, self.burden(self.value(card)), -self.danger(card))
            for card, hope in zip(cards, hopes, strict=True)
        ]
        is_last = len(self.view.hand) == 1
        return choices + [discard.weighed(now)._replace(goes_out=is_last) for discard in discards]

    def hopes_without(self, cards: Sequence[Card]) -> Thinking[list[float]]:
        """What a hand that is not down loses with each card, as a negative number."""
        *chances, now = yield from self.prospects.chances([*cards, None])
        return [
            self.time_left
            * (PRIZE * (chance - now - NEARER * self.is_needed(card)) - self.as_later_layoff(card))
            for card, chance in zip(cards, chances, strict=True)
        ]

    def is_needed(self, card: Card) -> bool:
        return not any(is_spare(card, plan, self.view.hand) for plan in self.prospects.progress.plans)

    def lay_choice(self, move: TableMove) -> Weighed:
        """The move is valued by what is left when the turn has been played out."""
        layout, goes_down = Layout(self.view, self.rules), isinstance(move, LayMeld | LayMelds)
        self.budget.spend(layout.work)
        layout.play(move)
        is_out = layout.is_out
        layout.lay_naturals()
        gaps, spare_wilds = layout.gaps(), len(layout.wilds) - layout.owed
        layout.lay_wilds()
        is_now = not goes_down or self.rules.lays_off_at_once
        is_out |= layout.is_out and is_now
        # The best discard goes, and a wild card that need not be laid may stay.
        costs = {card: self.cost(card, gaps) for card in layout.hand}
        last = max([cost - self.danger(card) for card, cost in costs.items()], default=0.0)
        value = last - fsum([costs[card] for card in layout.hand])
        value += max(0, spare_wilds - len(layout.wilds)) * max(0.0, -self.cost(JOKER, gaps))
        cards = move.named_cards()  # Among equals, natural cards go first.
        value = (GOING_OUT if is_out else value) - 0.01 * sum(map(self.meld_rules.is_wild, cards))
        laid = tuple((Counter(self.view.hand) - Counter(layout.hand)).elements()) if is_now else cards
        return Weighed(move, value, laid=laid, goes_out=is_out)

    def reasons(self, ranked: Sequence[Weighed]) -> ContractReasons:
        return ContractReasons(ContractHolding(self.odds), ranked, is_guarding=self.is_guarding)
