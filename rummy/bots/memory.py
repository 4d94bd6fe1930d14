"""What a player with a perfect memory knows of where the cards are, rebuilt from a view's history."""

from rummy.cards import JOKER, Card
from rummy.hand.events import HAND, PILE, PILE_OR_HAND, STOCK, Act, Event, Zone
from rummy.hand.view import View
from rummy.rules.registry import rules_of


class Memory:
    """Each card of the pack is in the seat's hand, on the table, in `pile`, `held` or `stock`, or unseen."""

    def __init__(self, view: View) -> None:
        seats = range(view.players)
        self.pile: list[Card] = []
        """The known cards of the discard pile, top last. Those that lie face down are in it too."""
        self.stock: list[Card] = []
        """The stock's cards, next to be drawn first, while it is a pile that was turned over unshuffled."""
        self.reshuffled: list[Card] = []
        """The cards that went into the stock when it was last shuffled anew. They count as unseen again."""
        self.held: list[list[Card]] = [[] for _ in seats]
        """By seat, the cards known to be in its hand. Empty for the view's own seat."""
        self.taken: list[list[Card]] = [[] for _ in seats]
        """By seat and oldest first, the discards that it took or bought: of a deep draw, the deepest."""
        self.discarded: list[list[Card]] = [[] for _ in seats]
        self.passed: list[list[Card]] = [[] for _ in seats]
        """By seat, the top discards that it could have taken and did not."""
        self.turns = [0] * view.players
        """By seat, how often it has discarded."""
        self._view = view
        self._bought: Event | None = None
        """A discard taken in this turn. If the stock is drawn from as well, it was taken out of turn."""
        for index, event in enumerate(view.history):
            if event.act is Act.RENEW:
                self._renew(index)
            else:
                self._note(event)
        self.held[view.seat] = []
        self._see(view.discard)

        self.unseen = [0] * (JOKER + 1)
        """By card, how many copies could be in the stock or among the unknown cards of other hands."""
        for card in rules_of(view).pack:
            self.unseen[card] += 1
        placed = [*view.hand, *self.pile, *self.stock, *([view.cut] if view.cut else [])]
        for cards in (placed, *self.held, *(meld.cards for meld in view.melds)):
            for card in cards:
                self.unseen[card] -= 1
        self.unseen_count = sum(self.unseen)

    def unseen_cards(self) -> list[Card]:
        """The unseen cards in order, twins twice."""
        pack = sorted(set(rules_of(self._view).pack))
        return [card for card in pack for _ in range(self.unseen[card])]

    def unknown_in_hand(self, seat: int) -> int:
        """How many of another seat's cards are unseen."""
        return self._view.hand_sizes[seat] - len(self.held[seat])

    def _see(self, shown: tuple[Card, ...]) -> None:
        """A puzzle's pile can hold cards that no event names, until they come to the top."""
        if len(shown) > len(self.pile):
            self.pile = list(shown)

    def _note(self, event: Event) -> None:
        act, seat, cards, _ = event
        source, target, held = act.traits.source, act.traits.target, self.held[seat]
        if source is STOCK and target is HAND:
            if self._bought is None:
                self.passed[seat] += self.pile[-1:]
            elif self._bought.seat != seat:
                self.passed[seat] += self._bought.cards
            if self.stock:
                held.append(self.stock.pop(0))
        elif source is PILE and target is PILE:
            self.passed[seat] += cards
        else:
            if cards:
                self._leave(source, seat, cards)
            if target is HAND:
                held += cards
                if source is PILE:
                    self.taken[seat].append(cards[0])
                    self._bought = event
            elif target is PILE:
                self.pile += cards
                self._bought = None
                if source is HAND:
                    self.discarded[seat] += cards
                    self.turns[seat] += 1

    def _leave(self, source: Zone | None, seat: int, cards: tuple[Card, ...]) -> None:
        if source is PILE:
            del self.pile[-len(cards) :]
        elif source is STOCK:
            del self.stock[: len(cards)]
        elif source is PILE_OR_HAND and self.pile[-1:] == [cards[0]]:
            self.pile.pop()
            self._leave(HAND, seat, cards[1:])
        elif source in (HAND, PILE_OR_HAND):
            for card in cards:
                if card in self.held[seat]:
                    self.held[seat].remove(card)

    def _renew(self, index: int) -> None:
        rules, pile = rules_of(self._view), self.pile
        self.pile = pile[-1:] if rules.renewal_keeps_top else []
        self.stock, self.reshuffled = [], pile[: len(pile) - len(self.pile)]
        if rules.turns_pile_over and len(self.reshuffled) == self._renewed_size(index):
            self.stock, self.reshuffled = self.reshuffled, []

    def _renewed_size(self, index: int) -> int:
        """The size of the stock that a renewal made. Only in a puzzle can it exceed the known pile."""
        drawn = 0
        for event in self._view.history[index + 1 :]:
            if event.act is Act.RENEW:
                return drawn
            drawn += event.act is Act.DRAW_STOCK
        return drawn + self._view.stock_size
