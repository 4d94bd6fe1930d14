"""The turn that most of the family shares: draw a card, do what the game allows, discard."""

from rummy.cards import Card
from rummy.cards.shuffle import shuffled
from rummy.errors import IllegalMoveError, Reason
from rummy.hand.events import Act
from rummy.hand.moves import DISCARDS, DRAW_DISCARD, DRAW_STOCK, Discard, DrawDiscard, DrawStock, Move
from rummy.hand.results import Settlement
from rummy.hand.state import HandState
from rummy.hand.view import Phase
from rummy.messages import N_
from rummy.rules import Rules, seat_after

IDLE_ROUNDS = 20
STALEMATE = N_("Nobody has made progress for 20 rounds. The hand is a stalemate.")
STOCK_OUT = N_("The stock has run out. Nobody scores.")


class DrawAndDiscard(HandState):
    rules: Rules

    def begin(self) -> None:
        self.idle_turns = [0] * len(self.hands)
        """Each seat's turns since the last draw from the stock or card put on the table."""
        self.progress = False
        self.unseen_discards = len(self.discard) - len(self.shown_discards())
        """How many cards at the bottom of a puzzle's pile nobody has seen."""
        self.begin_turn()

    def legal_moves(self) -> list[Move]:
        return self.plays() if self.phase is Phase.PLAY else self.draws()

    def draws(self) -> list[Move]:
        moves: list[Move] = [] if self.stock_refusal() else [DRAW_STOCK]
        if not self.pile_refusal():
            moves.append(DRAW_DISCARD)
        return moves

    def plays(self) -> list[Move]:
        return [DISCARDS[card] for card in self.discardable()]

    def discardable(self) -> list[Card]:
        cards = list(dict.fromkeys(self.hand))
        if self.barred in cards and len(cards) > 1:
            cards.remove(self.barred)
        return cards

    def apply(self, move: Move) -> Move:
        if isinstance(move, Discard):
            self.check_discard(move.card)
            self.discard_card(move.card)
            self.after_discard()
        elif isinstance(move, DrawStock):
            self.check_draw(self.stock_refusal())
            self.draw_stock()
        elif isinstance(move, DrawDiscard):
            self.check_draw(self.pile_refusal())
            return self.draw_discard(move)
        else:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        return move

    # Drawing

    def stock_refusal(self) -> str | None:
        """Why the seat to act may not draw from the stock, if it may not."""
        return None if self.stock or self.can_renew() else Reason.STOCK_EMPTY

    def pile_refusal(self) -> str | None:
        return None if self.discard else Reason.PILE_EMPTY

    def check_draw(self, refusal: str | None) -> None:
        if self.phase is Phase.PLAY:
            raise IllegalMoveError(Reason.ALREADY_DRAWN)
        if refusal:
            raise IllegalMoveError(refusal)

    def can_renew(self) -> bool:
        return len(self.discard) > self.rules.renewal_keeps_top and self.renewals < self.rules.most_renewals

    def renew_stock(self) -> None:
        self.renewals += 1
        count = len(self.discard) - self.rules.renewal_keeps_top
        pile, self.discard = self.discard[:count], self.discard[count:]
        self.stock = pile[::-1] if self.rules.turns_pile_over else shuffled(pile, self.secret, self.renewals)
        self.unseen_discards = 0
        self.log_event(Act.RENEW)

    def draw_stock(self) -> None:
        if not self.stock:
            self.renew_stock()
        card = self.stock.pop()
        self.hand.append(card)
        self.log_event(Act.DRAW_STOCK, (card,))
        self.reveals += 1
        self.progress = True
        self.phase = Phase.PLAY

    def draw_discard(self, move: DrawDiscard) -> Move:
        if move.card not in (None, self.discard[-1]) or move.copy != 1:
            raise IllegalMoveError(Reason.TOP_ONLY)
        self.take_discards(1)
        return DRAW_DISCARD

    def take_discards(self, count: int) -> None:
        cards = self.lift_discards(count)
        if count == 1 and cards[0] not in self.hand:
            self.barred = cards[0]
        self.hand.extend(cards)
        self.log_event(Act.DRAW_DISCARD, cards)
        self.phase = Phase.PLAY

    def lift_discards(self, count: int) -> tuple[Card, ...]:
        cards = tuple(self.discard[-count:])
        del self.discard[-count:]
        if 0 < len(self.discard) <= self.unseen_discards:
            self.unseen_discards = len(self.discard) - 1
            self.reveals += 1
        return cards

    # Discarding

    def check_drawn(self) -> None:
        if self.phase is not Phase.PLAY:
            raise IllegalMoveError(Reason.DRAW_FIRST)

    def check_discard(self, card: Card) -> None:
        self.check_drawn()
        if card not in self.hand:
            raise IllegalMoveError(Reason.NOT_HELD, card=card)
        if card == self.barred and len(self.hand) > 1:
            raise IllegalMoveError(Reason.JUST_TAKEN, card=card)

    def after_discard(self) -> None:
        self.end_turn()

    # From one turn to the next

    def end_turn(self) -> None:
        if self.progress:
            self.idle_turns = [0] * len(self.hands)
        else:
            self.idle_turns[self.turn] += 1
        self.progress, self.barred = False, None
        if self.stock_is_spent():
            self.end_by_stock()
            return
        self.turn = seat_after(self.turn, len(self.hands), self.out)
        if self.idle_turns[self.turn] >= IDLE_ROUNDS:
            self.end_by_stalemate()
        else:
            self.begin_turn()

    def begin_turn(self) -> None:
        self.phase = Phase.DRAW
        if not self.stock and not self.draws():
            self.end_by_stock()

    def stock_is_spent(self) -> bool:
        """Whether the hand ends after this turn for want of a stock."""
        return not self.stock and self.renewals >= self.rules.most_renewals

    def end_by_stock(self) -> None:
        self.finish(Settlement(None, STOCK_OUT))

    def end_by_stalemate(self) -> None:
        self.finish(Settlement(None, STALEMATE))
