"""The chance of making the contract in time, over the simulations of `rummy.bots.skills.simulations`.

Hands that differ by a card are tried all at once: each has a *lane* of simulations in one long integer.
Two runs that overlap and two sets of one rank are not looked for, so the expert also minds its `Progress`.
"""

from collections import Counter
from collections.abc import Sequence

from rummy.bots.choices import Thinking
from rummy.bots.skills.simulations import ALWAYS, SIMULATIONS, at_least, happens, probability
from rummy.cards import JOKER, PACK, RANKS, SUITS, Card, card_of
from rummy.cards.melds import MeldRules
from rummy.games.contract.contracts import RUN, SET
from rummy.games.contract.progress import RUN_SIZE, SET_SIZE, Plan, progress

DUE, DUE_A_STEP = 0.04, 0.025
"""How often one unseen card is due to come in time, and how much more for each card that the hand lacks."""
WILDS_DUE = 0.6
"""The share of that for a wild card, which nobody discards."""
MOST_WILDS = 6
"""No contract has room for more."""

Fill = Sequence[int]
"""Of a set or a run, item `n` is the chance that it lacks no more than `n` natural cards."""


class Prospects:
    def __init__(self, hand: Sequence[Card], contract: str, rules: MeldRules, unseen: Sequence[int]) -> None:
        self.hand, self.contract, self.rules, self.unseen = hand, contract, rules, unseen
        self.progress = progress(hand, contract, rules)
        self.plan = max(self.progress.plans, key=self._live_outs)
        """A card in one of its parts of three or more cards is not counted for a meld of the other kind."""

    def _live_outs(self, plan: Plan) -> int:
        outs = {card for part in self.progress.open_parts(plan) if part.held for card in part.wants}
        return sum([self.unseen[card] for card in outs])

    def chances(
        self, without: Sequence[Card | None], taken: Sequence[Card] = (), draws: int = 0
    ) -> Thinking[list[float]]:
        """For the hand less each of some cards in turn, with cards `taken`, and extra `draws`."""
        lanes, unseen, is_wild = len(without), self.unseen, self.rules.is_wild
        always = (1 << SIMULATIONS * lanes) - 1
        now, later = draws / max(1, sum(unseen)), DUE + DUE_A_STEP * self.progress.missing

        def comes(stream: int, copies: int, share: float = 1.0) -> int:
            lane = happens(stream, copies * now, copies * later * share).to_bytes(SIMULATIONS // 8, "big")
            return int.from_bytes(lane * lanes, "big")  # Every lane has the same luck.

        for_runs = {card: 0 if is_wild(card) else comes(n, unseen[card]) for n, card in enumerate(PACK)}
        for_sets = {rank: [for_runs[card_of(rank, suit)] for suit in SUITS] for rank in RANKS}
        wilds = [comes(len(PACK), sum([unseen[card] for card in (*PACK, JOKER) if is_wild(card)]), WILDS_DUE)]

        gone = {card: ALWAYS << SIMULATIONS * lane for lane, card in enumerate(without)}
        planned = Counter([(card, part.size) for part in self.plan if part.held[2:] for card in part.held])
        hand = [*self.hand, *taken]
        for index, card in enumerate(hand):
            held = always if card in hand[index + 1 :] else always ^ gone.get(card, 0)  # The last twin goes.
            size = next((size for size in (RUN_SIZE, SET_SIZE) if planned[card, size] > 0), 0)
            planned[card, size] -= 1
            if is_wild(card):
                wilds.append(held)
                continue
            if size != SET_SIZE:
                for_runs[card] |= held
            if size != RUN_SIZE:
                for_sets[card.rank].append(held)

        made = at_least(wilds, [always] + [0] * min(len(wilds), MOST_WILDS))
        yield
        if SET in self.contract:
            sets = [at_least(cards, [always, 0, 0, 0])[:1:-1] for cards in for_sets.values()]
            made = yield from _with_melds(made, self.contract.count(SET), sets, apart=1)
        if RUN in self.contract:
            runs: list[Fill] = []
            for suit in SUITS:
                for span in self.rules.spans(RUN_SIZE):
                    runs.append(_run_fill(*[for_runs[card_of(rank, suit)] for rank in span]))
                runs += [()] * RUN_SIZE  # So that no run is too near one of the next suit.
            made = yield from _with_melds(made, self.contract.count(RUN), runs, apart=RUN_SIZE + 1)
        return [probability(made[0] >> SIMULATIONS * lane & ALWAYS) for lane in range(lanes)]


def _run_fill(a: int, b: int, c: int, d: int) -> Fill:
    both_low, both_high, a_low, a_high = a & b, c & d, a | b, c | d
    return both_low & both_high, both_low & a_high | a_low & both_high, both_low | both_high | a_low & a_high


def _with_melds(made: list[int], count: int, melds: Sequence[Fill], apart: int) -> Thinking[list[int]]:
    """Add any `count` of the melds, which must lie so far `apart` in the list.

    Item `n` of `made` is the chance of having all the melds so far, with `n` wild cards to spare.
    """
    before = [made] * len(melds)  # By meld, what can be made of those far enough before it.
    for _ in range(count):
        yield
        made = [0] * len(made)
        after = [made] * apart
        for earlier, meld in zip(before, melds, strict=False):
            made = list(made)
            for spent, filled in enumerate(meld):
                for spare, chance in enumerate(earlier[spent:]):
                    made[spare] |= chance & filled
            after.append(made)
        before = after
    return made
