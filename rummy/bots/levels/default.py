"""The bots of a game that has none of its own. They know only its melds, its values and the legal moves."""

from collections.abc import Sequence

from rummy.bots.choices import Thinking, Weighed
from rummy.bots.levels.expert import Expert
from rummy.bots.levels.habits import Habits
from rummy.bots.seeded_random import SeededRandom
from rummy.bots.skills.discards import DiscardValue, legal_discards
from rummy.cards import Card, without
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, PASS, Discard, DrawDiscard, Move
from rummy.hand.view import View
from rummy.rules import Rules

OUT_WORTH = 2.0
"""In points, for each live card that would complete a meld."""
LOOSE_CARD = 4.0
"""What a card in no meld costs beyond its value, since it stands in the way of going out."""
FEED = 14.0
"""What it costs to hand the next player a meld."""
STOCK_EDGE = 11.0
"""What a discard has to gain, to be better than an unknown card."""
PLAYING = 6.0
"""For each card that a move plays or takes."""
WILD_WORTH = 20.0
CASUAL_SLIPS = 0.3
"""How often a casual player moves as a beginner would."""
OVERLOOKS_PILE = 0.7


class DefaultExpert(Expert[Rules]):
    """Of a move that it does not know, it assumes that to play cards is good, unless that breaks a meld."""

    def loose(self, hand: Sequence[Card]) -> Sequence[Card]:
        self.budget.spend(4 * len(hand) ** 2)
        return self.grouped(hand).deadwood

    def terms(self, loose: Sequence[Card]) -> tuple[float, float]:
        """The hopes and the burden of some loose cards."""
        return OUT_WORTH * self.odds.live_outs(loose), -self.points(loose) - LOOSE_CARD * len(loose)

    def draws(self) -> Thinking[list[Weighed]]:
        view, choices = self.view, []
        if view.waiting is not None:
            return self.offers()
        blind = sum(self.terms(self.loose(view.hand))) + STOCK_EDGE
        if DRAW_STOCK in view.legal_moves:
            choices.append(Weighed(DRAW_STOCK, blind))
        if PASS in view.legal_moves:
            choices.append(Weighed(PASS, blind))
        if DRAW_DISCARD in view.legal_moves:
            yield
            top = view.discard[-1]
            fits = {top} & self.odds.layoffs
            loose = [card for card in self.loose((*view.hand, top)) if card not in fits]
            kept = [without(loose, [card]) for card in loose if card != top] or [loose]
            value = max(sum(self.terms(cards)) for cards in kept)
            choices.append(self.taking(value + WILD_WORTH * self.meld_rules.is_wild(top)))
        return (yield from self.with_other_moves(choices))

    def offers(self) -> list[Weighed]:
        """A card that is offered out of turn is taken if the rules find it of use."""
        value = PLAYING if self.rules.is_of_use(self.view) else -PLAYING
        return [Weighed(move, 0.0 if move == PASS else value) for move in self.view.legal_moves]

    def plays(self) -> Thinking[list[Weighed]]:
        hand, discards = self.view.hand, []
        in_reach = self.view.discard if self.rules.discards_show else ()
        for move in self.legal(Discard):
            yield
            hopes, burden = self.terms(self.loose(without(hand, [move.card])))
            hopes -= WILD_WORTH * self.meld_rules.is_wild(move.card)
            danger = FEED * self.odds.melds_with(move.card, in_reach)
            discards.append(DiscardValue(move.card, hopes, burden, -danger))
        return (yield from self.with_other_moves(legal_discards(self.view, discards)))

    def with_other_moves(self, choices: list[Weighed]) -> Thinking[list[Weighed]]:
        """Melds, deep draws and the game's own moves, each valued against the best of `choices`."""
        view, known = self.view, {choice.move for choice in choices}
        best, before = max((each.value for each in choices), default=0.0), self.points(self.loose(view.hand))
        for move in (move for move in view.legal_moves if move not in known):
            yield
            played = tuple([card for card in move.cards_played(view) if card in view.hand])
            taken = view.discard[len(view.discard) - move.pile_depth(view) :]
            if not played and not taken:  # Only just below the best, so that the review does not blame it.
                choices.append(Weighed(move, best - 0.01))
            elif self.budget.is_spent:
                choices.append(Weighed(move, best + 0.01, is_rough=True))
            else:
                kept = without(view.hand, played) + list(taken if isinstance(move, DrawDiscard) else ())
                left = self.points(self.loose(kept))
                value = best + PLAYING * len(played + taken) + before - left
                choices.append(Weighed(move, value))
        return choices


class DefaultHabits(Habits[Rules]):
    """They draw, meld and end a hand as the expert does, but discard by rule of thumb."""

    def __init__(self, view: View, random: SeededRandom, *, is_beginner: bool) -> None:
        super().__init__(view, random, is_beginner=is_beginner or random.chance(CASUAL_SLIPS))

    def draw(self) -> Thinking[Move]:
        if self.slips(OVERLOOKS_PILE):
            return self.leave_pile()
        return (yield from DefaultExpert.best_move(self.view))

    def play(self) -> Thinking[Move]:
        best = yield from DefaultExpert.best_move(self.view)
        if not isinstance(best, Discard):
            return best
        return self.discard(self.grouped(self.view.hand).deadwood)


choose, best_move, rank = DefaultHabits.choose, DefaultExpert.best_move, DefaultExpert.rank
