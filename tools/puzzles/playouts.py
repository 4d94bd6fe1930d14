"""Plays a move out to the end of the hand, on a deal of the cards that the seat to act cannot see."""

from copy import copy
from dataclasses import replace
from random import Random

from rummy.arena.contest import gain
from rummy.bots import Bot
from rummy.bots.memory import Memory
from rummy.hand.moves import DrawDiscard, Move
from rummy.match.game import Game, HandRecord

POLICY = "casual"
"""The level that plays both sides. It is five to twenty times as fast as the expert."""


class PlayOut(Game):
    """A game as it may be, for all that the seat to act knows. Nothing hidden is kept from the real one."""

    def __init__(self, game: Game, seed: str) -> None:
        view, random = game.view(game.turn), Random(seed)
        if view.renewals:
            raise ValueError("A renewed stock holds cards that were seen, so it cannot be dealt at random.")
        memory = Memory(view)
        unseen = memory.unseen_cards()
        random.shuffle(unseen)

        vars(self).update(vars(game))
        self.seed, self.position, self.hands = seed, None, [HandRecord(seed)]
        hand = self._hand = copy(game._hand)
        for name, value in vars(hand).items():
            if isinstance(value, list | set | dict):
                setattr(hand, name, copy(value))
        hand.hands = [
            list(view.hand)
            if seat == view.seat
            else memory.held[seat] + [unseen.pop() for _ in range(memory.unknown_in_hand(seat))]
            for seat in range(view.players)
        ]
        hand.stock, hand.secret, hand.events = unseen, seed, list(view.history)
        hand.position = replace(hand.position, hands=(), stock=())
        self._first_standing = self._standing

    def points_after(self, move: Move, bot: Bot) -> float:
        """What the hand gains the seat that makes this move, once the bot has played all the rest."""
        hand, seat = self._hand, self.turn
        while True:
            self.play(move)
            if hand.result is not None:
                return gain(self.rules, hand.result.points, seat)
            if isinstance(move, DrawDiscard) and hand.stock and not hand.renewals:
                # The card that was not drawn goes to the bottom. The stock is as random as before, but later
                # turns now get the same cards whichever move was made, which cancels much of the luck.
                hand.stock.insert(0, hand.stock.pop())
            move = bot.choose(self.view(hand.turn))


class Results:
    """The points of each move of one position, deal by deal. Every move meets the same deals."""

    def __init__(self, game: Game, seed: str, level: str = POLICY) -> None:
        self._game, self._seed, self._bot = game, seed, Bot(level, seed)
        self._points: dict[Move, list[float]] = {}

    def of(self, move: Move, deals: int) -> list[float]:
        """On the first so many deals. Each is played only once."""
        points = self._points.setdefault(move, [])
        for deal in range(len(points), deals):
            points.append(PlayOut(self._game, f"{self._seed}-{deal}").points_after(move, self._bot))
        return points[:deals]
