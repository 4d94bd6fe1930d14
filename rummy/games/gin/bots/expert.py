"""The expert: it asks the network what each move leaves, and ranks the moves by the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.bots.choices import Choice, Thinking, Weighed
from rummy.bots.levels.expert import Expert
from rummy.bots.reasons.holding import Holding
from rummy.cards import Card
from rummy.games.gin.bots.features import beliefs_of, hand_features, move_features, setting_features
from rummy.games.gin.bots.gin_memory import FAR, as_in_training, recall
from rummy.games.gin.bots.hand_masks import deadwood_of, fair_discards, loose_cards
from rummy.games.gin.bots.network import Prediction, clue_factors, loading, predict
from rummy.games.gin.bots.reasons import GinReasons
from rummy.games.gin.moves import Knock
from rummy.games.gin.rules import DEAD_STOCK, Gin
from rummy.hand.moves import DISCARDS, DRAW_DISCARD, PASS, Move
from rummy.hand.view import View
from rummy.solver.masks import cards_of

MARGIN = 1.0
"""A move that is ruled out, whatever the network thinks of it, is put at least this far below the best."""
SPARE = 10
"""A knock that should score this much more than the match needs is made, though waiting might score more."""


class TurnEnd(NamedTuple):
    """One way to end a turn."""

    move: Move
    card: Card | None
    value: float
    is_gin: bool = False
    is_fair: bool = True
    """Not if it breaks a meld, or knocks with needless deadwood."""
    wins_match: bool = False


class GinExpert(Expert[Gin]):
    @classmethod
    def best_move(cls, view: View) -> Thinking[Move]:
        yield from loading()
        yield
        return (yield from super().best_move(view))

    @classmethod
    def rank(cls, view: View) -> Thinking[list[Choice]]:
        yield from loading()
        yield
        return (yield from super().rank(view))

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.one_point = 0.5 if self.rules.is_doubled(view) else 1.0
        self.beliefs = beliefs_of(as_in_training(recall(view, self.rules)), clue_factors())
        self.setting = setting_features(self.beliefs)
        self.hand = self.beliefs.memory.hand
        self.match_winners: list[Move] = []

    def predict(self, hand: int, card: int, *, drawing: bool = False, passing: bool = False) -> Prediction:
        move = move_features(self.beliefs, card, drawing, passing)
        return predict(self.setting + hand_features(self.beliefs, hand) + move)

    def wins_match(self, hand: int, card: int) -> bool:
        """Whether a knock very likely ends the match. Far from the target, its value is plain points."""
        memory = self.beliefs.memory
        far_off = memory._replace(stakes=memory.stakes._replace(own_need=FAR, their_need=FAR))
        features = setting_features(self.beliefs._replace(memory=far_off)) + hand_features(self.beliefs, hand)
        prediction = predict(features + move_features(self.beliefs, card, False, False))
        return prediction.knocking >= memory.stakes.own_need + SPARE

    def draws(self) -> Thinking[list[Weighed]]:
        view, choices = self.view, []
        top = view.discard[-1] if DRAW_DISCARD in view.legal_moves else None
        for move in view.legal_moves:
            if move != DRAW_DISCARD:
                left = self.predict(self.hand, top or 0, drawing=move != PASS, passing=move == PASS)
                choices.append(Weighed(move, left.playing_on))
        if top is not None:
            yield
            hand = self.hand | 1 << top
            ends = yield from self.ends(hand, fair_discards(hand, 1 << top) or hand)
            yield
            best = max(ends, key=lambda end: end.value)
            take = Weighed(DRAW_DISCARD, best.value, goes_out=best.is_gin)
            if best.is_gin:
                choices = [each._replace(value=min(each.value, take.value - MARGIN)) for each in choices]
            elif choices and not loose_cards(self.hand):  # A dealt gin lasts only with a card from the stock.
                take = take._replace(value=min(take.value, choices[0].value - MARGIN))
            choices.append(take)
        return choices

    def plays(self) -> Thinking[list[Weighed]]:
        barred = 0 if self.view.barred is None else 1 << self.view.barred
        allowed = self.hand & ~barred or self.hand
        ends = yield from self.ends(self.hand, allowed)
        self.match_winners = [end.move for end in ends if end.wins_match]
        return [Weighed(end.move, end.value, goes_out=end.is_gin) for end in ends]

    def reasons(self, ranked: Sequence[Weighed]) -> GinReasons:
        return GinReasons(Holding(self.odds), ranked, wins_match=ranked[0].move in self.match_winners)

    def ends(self, hand: int, allowed: int) -> Thinking[list[TurnEnd]]:
        """Every discard and knock with an allowed card. One that is not fair never comes top."""
        stakes, ends = self.beliefs.memory.stakes, []
        fair = fair_discards(hand, hand & ~allowed)
        is_last_turn = self.view.stock_size <= DEAD_STOCK
        deadwoods = {card: deadwood_of(hand ^ 1 << card) for card in cards_of(allowed)}
        least = min(deadwoods.values())
        for card, deadwood in deadwoods.items():
            yield
            kept, is_fair = hand ^ 1 << card, bool(fair >> card & 1)
            playing_on, knocking = self.predict(kept, card)
            ends.append(TurnEnd(DISCARDS[card], card, 0.0 if is_last_turn else playing_on, is_fair=is_fair))
            if deadwood <= stakes.knock_limit:
                is_least = deadwood == least
                wins = is_least and self.wins_match(kept, card)
                ends.append(TurnEnd(Knock(card), card, knocking, deadwood == 0, is_least, wins))
        if self.rules.big_gin and not loose_cards(hand):
            gin = max((end.value for end in ends if end.is_gin), default=stakes.gin_bonus)
            more = self.rules.big_gin - self.rules.gin_bonus
            ends.insert(0, TurnEnd(Knock(), None, gin + more, is_gin=True))
        sound = [end for end in ends if end.is_gin] or [end for end in ends if end.wins_match]
        sound = sound or [end for end in ends if end.is_fair]
        ceiling = max(end.value for end in sound) - MARGIN
        return [end if end in sound else end._replace(value=min(end.value, ceiling)) for end in ends]
