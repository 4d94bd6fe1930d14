"""The numbers by which the network judges a position. Each is scaled to lie near the range 0 to 1.

Training compiles this module, `hand_masks` and `inference` with Numba, so they keep to numbers, lists and
named tuples. They add floats in loops, because `sum` rounds differently from Python 3.12 on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.games.gin.bots.gin_memory import GinMemory
from rummy.games.gin.bots.hand_masks import loose_cards, meld_makers, pips, places, points, top_rank
from rummy.games.gin.bots.inference import PLACES, held_chances, layoff_chance, run_chance, set_chance
from rummy.solver.masks import COLUMN, in_runs

SLOTS = 5
"""How many loose cards are described one by one, from the highest."""
ACE_TO_FIVE = 0b111110 * COLUMN
SETTING_INPUTS, HAND_INPUTS, MOVE_INPUTS = 29, 31 + 5 * SLOTS, 11


class Beliefs(NamedTuple):
    """A memory, with what follows from it."""

    memory: GinMemory
    held: list[float]
    """By card, the chance that the opponent holds it."""
    stocked: list[float]
    """By card, the chance that it is in the stock."""
    up_to: list[float]
    """By value, how many cards of that value or less the stock should hold."""


def beliefs_of(memory: GinMemory, factors: Sequence[float]) -> Beliefs:
    held = held_chances(memory, factors)
    stocked, up_to = [0.0] * PLACES, [0.0] * 11
    for card in places(memory.unseen):
        stocked[card] = 1 - held[card]
        up_to[pips(card)] += stocked[card]
    for value in range(1, 11):
        up_to[value] += up_to[value - 1]
    return Beliefs(memory, held, stocked, up_to)


def setting_features(beliefs: Beliefs) -> list[float]:
    """What is the same for every move: the stage of the hand, the opponent, the rules and the score."""
    memory, stakes = beliefs.memory, beliefs.memory.stakes
    their_points = their_melds = 0.0
    for card in places(memory.unseen | memory.theirs):
        their_points += beliefs.held[card] * pips(card)
        their_melds += beliefs.held[card] * (set_chance(card, beliefs.held) + run_chance(card, beliefs.held))
    stock = min(memory.stock_size, 31)
    return [
        stock / 15 - 1,
        max(0, 10 - stock) / 4,
        max(0, 5 - stock) / 2,
        float(stock % 2 if stock < 10 else 0),
        min(memory.their_turns, 20) / 8 - 1,
        memory.theirs.bit_count() / 2,
        min(memory.theirs.bit_count(), 1) / 1,
        points(memory.theirs) / 20,
        (memory.theirs & meld_makers(memory.refused)).bit_count() / 2,
        memory.last_rank / 6 - 1,
        memory.rank_before / 6 - 1,
        points(memory.refused) / max(1, memory.refused.bit_count()) / 3 - 2.5,
        (memory.refused & ACE_TO_FIVE).bit_count() / 3,
        their_points / 15 - 3.5,
        their_melds / 3 - 1,
        beliefs.up_to[3] / 3 - 1,
        1 - stakes.knock_limit / 10,
        1.0 * (stakes.knock_limit == 0),
        stakes.gin_bonus / 25 - 1,
        stakes.undercut_bonus / 25 - 1,
        1 - stakes.own_need / 70,
        max(0, 30 - stakes.own_need) / 20,
        1 - stakes.their_need / 70,
        max(0, 30 - stakes.their_need) / 20,
        min(stakes.their_small_wins, 4) / 2,
        min(stakes.their_big_wins, 3) / 2,
        min(stakes.own_small_wins, 4) / 2,
        min(stakes.own_big_wins, 3) / 2,
        min(stakes.void_hands, 2) / 2,
    ]


def _outs_features(beliefs: Beliefs, hand: int, loose: int, rescued: list[float]) -> list[float]:
    """What one more card could do. `rescued` is given, for each loose card, the draws that would meld it."""
    memory, held, stocked = beliefs.memory, beliefs.held, beliefs.stocked
    limit, stock, deadwood = memory.stakes.knock_limit, max(1.0, beliefs.up_to[10]), points(loose)
    # A low card can bring a knock without melding, in place of the highest loose card.
    room = max(0, min(limit - deadwood + min(top_rank(loose), 10), 10))
    knock = beliefs.up_to[room]
    gin = high_gin = held_gin = near_gin = melds = high_melds = held_outs = 0.0
    lengthen = gain = shrink = follow = layoffs = 0.0
    for card in places(meld_makers(hand) & (memory.unseen | memory.theirs)):
        after, chance = loose_cards(hand | 1 << card), stocked[card]
        if after == loose:
            layoffs += held[card] * pips(card)
        if chance == 0 or after >> card & 1:
            continue
        left = points(after) - min(top_rank(after), 10)
        gain += chance * (deadwood - left)
        shrink += chance * (loose.bit_count() - after.bit_count() + 1)
        held_outs += held[card]
        if left <= limit and pips(card) > room:
            knock += chance
        if left == 0:
            gin += chance
            high_gin += chance * pips(card)
            held_gin += held[card]
        else:
            near_gin += chance * (after.bit_count() <= 3)
            next_outs = meld_makers(after) | meld_makers((hand | 1 << card) ^ after)
            follow += chance * (next_outs & memory.unseen).bit_count() / after.bit_count()
        if after == loose:
            lengthen += chance
        else:
            melds += chance
            high_melds += chance * pips(card)
            freed = loose & ~after
            while freed:
                rescued[(freed & -freed).bit_length() - 1] += chance
                freed &= freed - 1
    return [
        knock / stock * 2,
        gin / 2,
        min(gin / stock * 8, 3.0),
        high_gin / 16,
        held_gin,
        near_gin / 3,
        melds / 3,
        high_melds / 24,
        held_outs / 2,
        lengthen / 2,
        gain / stock / 3,
        shrink / 10,
        follow / 6,
        layoffs / 8,
    ]


def hand_features(beliefs: Beliefs, hand: int) -> list[float]:
    """Ten cards: the highest loose ones, the deadwood as a whole, and the outs."""
    held, stocked = beliefs.held, beliefs.stocked
    loose = rest = loose_cards(hand)
    deadwood, count = points(loose), loose.bit_count()
    rescued, features = [0.0] * PLACES, [0.0] * HAND_INPUTS
    outs = _outs_features(beliefs, hand, loose, rescued)
    idle = idle_points = support = promise = laid_off = danger = 0.0
    for slot in range(count):
        card = (rest & COLUMN << top_rank(rest)).bit_length() - 1
        rest ^= 1 << card
        future = set_chance(card, stocked) + run_chance(card, stocked)
        wanted, layoff = set_chance(card, held) + run_chance(card, held), layoff_chance(card, held)
        if rescued[card] == 0:
            idle += 1
            idle_points += pips(card)
        support += min(rescued[card], 2.0)
        promise += future
        laid_off += pips(card) * layoff
        danger += wanted
        if slot < SLOTS:
            _put(features, 5 * slot, (pips(card) / 8, rescued[card] / 2, future, wanted * 2, layoff * 3))
    totals = (
        deadwood / 20 - 1,
        min(deadwood, 20) / 10 - 1,
        min(deadwood, 10) / 5 - 1,
        1.0 * (deadwood <= beliefs.memory.stakes.knock_limit),
        count / 3 - 1,
        1.0 * (count <= 1),
        1.0 * (count <= 2),
        1.0 * (count <= 3),
        1.0 * (count <= 4),
        in_runs(hand).bit_count() / 4,
        idle / 3,
        idle_points / 15,
        support / 4,
        promise / 3,
        laid_off / 2,
        danger,
        (hand & beliefs.memory.exposed).bit_count() / 2,
    )
    _put(features, 5 * SLOTS, totals)
    _put(features, 5 * SLOTS + len(totals), outs)
    return features


def _put(features: list[float], start: int, values: Sequence[float]) -> None:
    for place in range(len(values)):
        features[start + place] = values[place]


def move_features(beliefs: Beliefs, card: int, drawing: bool, passing: bool) -> list[float]:
    """The card that the opponent is offered by a discard or a pass. A draw from the stock offers none."""
    features = [0.0] * MOVE_INPUTS
    features[0], features[1] = 1.0 * drawing, 1.0 * passing
    if not drawing:
        held, theirs = beliefs.held, beliefs.memory.theirs
        in_set, in_run = set_chance(card, held), run_chance(card, held)
        wanted = in_set + in_run - in_set * in_run
        offer = (
            pips(card) / 5 - 1,
            max(0, 5 - pips(card)) / 3,
            in_set * 3,
            in_run * 3,
            wanted * pips(card) / 3,
            min(wanted * 10, 1.0),
            layoff_chance(card, held) * 3,
            1.0 * (theirs & COLUMN << (card & 15) != 0),
            1.0 * (theirs >> card - 1 & 5 != 0),
        )
        _put(features, 2, offer)
    return features
