"""The three levels for Gin Rummy. docs/gin-bot.md tells how they play, and how well."""

from rummy.bots.choices import Thinking
from rummy.bots.levels.habits import Habits
from rummy.games.gin.bots.expert import GinExpert
from rummy.games.gin.bots.hand_masks import WHOLE_PACK, deadwood_of, loose_cards, meld_makers
from rummy.games.gin.bots.heuristics import deadwood_with, plain_discard, worth_taking
from rummy.games.gin.moves import Knock
from rummy.games.gin.rules import Gin, GinDetails
from rummy.hand.moves import DISCARDS, DRAW_DISCARD, Move
from rummy.solver.masks import cards_of, mask_of

CASUAL_HOPE = 1.2
"""The points of deadwood that a casual player will carry for each card that would make a meld."""
CASUAL_HOPE_FOR_GIN = 4.0
"""The same under a low knock limit, where melds matter more than low cards."""
LOW_LIMIT = 5

BEGINNER_HOPE = 4.0
OVERLOOKS_MELD = 0.2
TAKES_FOR_PAIR = 0.3
THROWS_ANY_LOOSE_CARD = 0.25
OVERLOOKS_KNOCK = 0.3


class GinHabits(Habits[Gin]):
    """A casual player takes what melds, keeps pairs that cost little, and knocks as soon as it can.

    A beginner clings to high pairs, takes cards in mere hope, and overlooks things. It never misses gin.
    """

    def draw(self) -> Thinking[Move]:
        yield
        view = self.view
        hand, card, limit = mask_of(view.hand), view.discard[-1], GinDetails.of(view).knock_limit
        if not self.is_beginner:
            takes = worth_taking(hand, card, limit, low=2 if limit > LOW_LIMIT else 0)
        elif worth_taking(hand, card, 0, low=0):
            takes = deadwood_with(hand, card) == 0 or not self.slips(OVERLOOKS_MELD)
        else:
            loose = loose_cards(hand)
            pairs = meld_makers(loose | 1 << card) & ~meld_makers(loose)
            takes = bool(pairs) and loose.bit_count() > 2 and self.slips(TAKES_FOR_PAIR)
        return DRAW_DISCARD if takes else self.leave_pile()

    def play(self) -> Thinking[Move]:
        yield
        view, hand = self.view, mask_of(self.view.hand)
        knock = min(self.legal(Knock), key=self.knock_cost, default=None)
        if knock and (self.knock_cost(knock)[0] == 0 or not self.slips(OVERLOOKS_KNOCK)):
            return knock
        barred = 0 if view.barred is None else 1 << view.barred
        if (spare := cards_of(loose_cards(hand) & ~barred)) and self.slips(THROWS_ANY_LOOSE_CARD):
            return DISCARDS[self.random.pick(spare)]
        hope = CASUAL_HOPE if GinDetails.of(view).knock_limit > LOW_LIMIT else CASUAL_HOPE_FOR_GIN
        live = WHOLE_PACK & ~hand & ~mask_of(view.discard)
        card = plain_discard(hand, barred, live, BEGINNER_HOPE if self.is_beginner else hope)
        return DISCARDS[cards_of(1 << card)[0]]

    def knock_cost(self, knock: Knock) -> tuple[int, int]:
        """The least deadwood first; of gin and big gin, the one with the larger bonus."""
        kept = mask_of(card for card in self.view.hand if card != knock.card)
        return deadwood_of(kept), -(self.rules.big_gin if knock.card is None else self.rules.gin_bonus)


choose, best_move, rank = GinHabits.choose, GinExpert.best_move, GinExpert.rank
