"""All that the expert remembers of a match, read from one seat's view."""

from typing import NamedTuple

from rummy.bots.memory import Memory
from rummy.games.gin.rules import Gin, GinDetails
from rummy.hand.view import View
from rummy.solver.masks import mask_of

FAR = 100
"""A target further off than this makes no difference to the play of a hand."""
HIGHEST_BONUS = 50
"""The largest bonus met in training. A larger one is played for as if it were this."""
TRAINED_HAND = 10
"""The only size of hand met in training."""
CARDS_LATER, TURNS_LATER = 20, 6
"""Seven cards are about as near to a knock as ten are this much later in a hand."""
LAST_STOCK = 8


class Stakes(NamedTuple):
    """What this hand is played for, and what the score sheet tells of the opponent."""

    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    own_need: int
    """The points that would win the match."""
    their_need: int
    their_small_wins: int
    """Hands won by less than any bonus: these were knocks."""
    their_big_wins: int
    own_small_wins: int
    own_big_wins: int
    void_hands: int


class GinMemory(NamedTuple):
    """Groups of cards are masks."""

    hand: int
    unseen: int
    """In the stock or in the opponent's hand."""
    theirs: int
    """Taken from the pile by the opponent, and still held."""
    refused: int
    """Discarded by the opponent, or left on the pile."""
    exposed: int
    """Own cards that the opponent saw taken."""
    stock_size: int
    their_turns: int
    last_rank: int
    """Of the opponent's last discard, or 0."""
    rank_before: int
    stakes: Stakes
    hand_size: int
    """As dealt."""


def recall(view: View, rules: Gin) -> GinMemory:
    memory, other = Memory(view), 1 - view.seat
    hand, theirs, discards = mask_of(view.hand), mask_of(memory.held[other]), memory.discarded[other]
    ranks = [0, 0, *(card.rank for card in discards)]
    return GinMemory(
        hand=hand,
        unseen=mask_of(memory.unseen_cards()),
        theirs=theirs,
        refused=mask_of(discards + memory.passed[other]) & ~theirs,
        exposed=mask_of(memory.taken[view.seat]) & hand,
        stock_size=view.stock_size,
        their_turns=len(discards),
        last_rank=ranks[-1],
        rank_before=ranks[-2],
        stakes=stakes_of(view, rules),
        hand_size=rules.hand_size,
    )


def as_in_training(memory: GinMemory) -> GinMemory:
    """Seven-card Gin, as the later stage of a ten-card hand. The end of the stock stays where it is."""
    if memory.hand_size == TRAINED_HAND:
        return memory
    stock_size = max(memory.stock_size - CARDS_LATER, min(memory.stock_size, LAST_STOCK))
    return memory._replace(stock_size=stock_size, their_turns=memory.their_turns + TURNS_LATER)


def stakes_of(view: View, rules: Gin) -> Stakes:
    own, their = view.scores[view.seat], view.scores[1 - view.seat]
    needs = [rules.target - own, rules.target - their]
    if view.hand_number == rules.max_hands > 1:  # In the last of several hands, it is enough to be ahead.
        needs = [min(needs[0], their - own + 1), min(needs[1], own - their + 1)]
    if rules.is_doubled(view):
        needs = [(need + 1) // 2 for need in needs]
    own_need, their_need = (max(1, min(need, FAR)) for need in needs)
    gin, undercut = (min(bonus, HIGHEST_BONUS) for bonus in (rules.gin_bonus, rules.undercut_bonus))
    own_wins = [points[view.seat] for points in view.sheet if points[view.seat]]
    their_wins = [points[1 - view.seat] for points in view.sheet if points[1 - view.seat]]
    own_small, their_small = (
        sum(won < min(gin, undercut) for won in wins) for wins in (own_wins, their_wins)
    )
    return Stakes(
        knock_limit=GinDetails.of(view).knock_limit,
        gin_bonus=gin,
        undercut_bonus=undercut,
        own_need=own_need,
        their_need=their_need,
        their_small_wins=their_small,
        their_big_wins=len(their_wins) - their_small,
        own_small_wins=own_small,
        own_big_wins=len(own_wins) - own_small,
        void_hands=len(view.sheet) - len(own_wins) - len(their_wins),
    )
