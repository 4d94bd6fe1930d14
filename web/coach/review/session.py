"""Where the player is in a review. It has no save, and tells the history nothing."""

import asyncio
from collections.abc import Callable, Sequence

from rummy.coach.judging import Judgement
from rummy.match.game import Game
from web.coach.review.hand import ReviewedHand, ReviewStep, reviewed_hand
from web.session.session import Player
from web.session.thinking import in_slices
from web.table.model.playback import Playback


class ReviewSession(Playback):
    kind = "review"

    def __init__(self, game: Game, players: Sequence[Player], hand: ReviewedHand) -> None:
        super().__init__()
        self.game, self.players, self.hand = game, players, hand
        self.place, self.view = 0, hand.views[0]
        self.shows_summary, self.shows_all_hands = True, False
        self.on_change: Callable[[], object] = lambda: None
        self.on_done: Callable[[], object] = lambda: None
        self._wanted = hand.number, hand.seat
        self._hands = {self._wanted: hand}
        self._has_work = asyncio.Event()

    @property
    def step(self) -> ReviewStep:
        return self.hand.steps[self.place]

    @property
    def judgement(self) -> Judgement | None:
        return self.hand.judgements.get(self.place)

    @property
    def is_at_end(self) -> bool:
        return self.place == len(self.hand.steps) - 1

    @property
    def next_mistake(self) -> int | None:
        """From the summary, the first."""
        return next((place for place in self.hand.mistakes if self.shows_summary or place > self.place), None)

    def position(self) -> Game:
        """A game of its own that stands where the table does."""
        return self.game.rewound(self.hand.number, self.step.moment)

    def go_to(self, place: int) -> None:
        if 0 <= place < len(self.hand.steps):
            self.has_jumped = self.shows_summary or place != self.place + 1
            self.place, self.shows_summary = place, False
            self._show()

    def go_on(self) -> None:
        """To the next mistake, and after the last one back to the summary."""
        if (place := self.next_mistake) is not None:
            self.go_to(place)
        elif self.hand.is_judged and not self.shows_summary:
            self.toggle_summary()

    def toggle_summary(self) -> None:
        self.shows_summary = not self.shows_summary
        self.on_change()

    def toggle_all_hands(self) -> None:
        self.shows_all_hands = self.shows_summary or not self.shows_all_hands
        self.shows_summary = False
        self.on_change()

    async def turn_to(self, number: int, seat: int) -> None:
        """What has been judged of a hand is kept."""
        self._wanted = wanted = number, seat
        if wanted not in self._hands:
            self._hands[wanted] = await in_slices(reviewed_hand(self.game, number, seat))
        if wanted == self._wanted:
            self.hand, self.place, self.shows_summary, self.has_jumped = self._hands[wanted], 0, True, True
            self._has_work.set()
            self._show()

    async def run(self) -> None:
        while True:
            self._has_work.clear()
            while self.hand.luck is None:
                await in_slices(self.hand.look_further())
                self.on_change()
            await self._has_work.wait()

    def status(self) -> str:
        return ""

    def _show(self) -> None:
        self.view = self.hand.views[self.step.moment]
        self.changed()
        self.on_change()
