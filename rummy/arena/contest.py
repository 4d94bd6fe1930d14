"""Plays a contest: every deal once with bot A in each seat, so that the luck of the cards mostly cancels."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Protocol

from rummy.arena.report import Report, Tally
from rummy.bots import LEVELS, make_bot
from rummy.cards.shuffle import hand_secret
from rummy.errors import RummyError
from rummy.hand.moves import Move
from rummy.hand.view import View
from rummy.match.game import Game
from rummy.messages import quote
from rummy.rules import Rules
from rummy.rules.registry import make_rules

LONGEST_MATCH = 500
"""In hands. Two bots that never score would otherwise play for ever."""


class Contestant(Protocol):
    def choose(self, view: View) -> Move | str: ...


@dataclass(frozen=True)
class Contest:
    """`a` and `b` are levels or `module:factory`. With more than two players, `b` has all the other seats."""

    game: str
    a: str
    b: str
    hands: int = 0
    """So many single hands, each from a score of nil."""
    matches: int = 0
    """Or so many whole matches. Either is rounded up to a multiple of `players`."""
    players: int = 2
    seed: int | str = "arena"
    options: Mapping[str, object] = field(default_factory=dict)

    @property
    def deals(self) -> int:
        return -(-(self.hands or self.matches) // self.players)


def hold(contest: Contest, jobs: int = 1, progress: Callable[[int, int], None] | None = None) -> Report:
    """Play it all. `progress` is told the games played and the games in all. `jobs` changes no result."""
    rules = make_rules(contest.game, contest.players, contest.options)
    if min(contest.hands, contest.matches) != 0 or contest.deals < 1:
        raise RummyError("Ask for either hands or matches, and for at least one.")
    if jobs < 1:
        raise RummyError("There must be at least one job.")
    for name in (contest.a, contest.b):
        factory(name)
    tallies = []
    for tally in _tallies(contest, min(jobs, contest.deals)):
        tallies.append(tally)
        if progress:
            progress(len(tallies) * contest.players, contest.deals * contest.players)
    unit = "matches" if contest.matches else "hands"
    return Report.of(tallies, rules, a=contest.a, b=contest.b, unit=unit, seed=str(contest.seed))


def _tallies(contest: Contest, jobs: int) -> Iterator[Tally]:
    play = partial(play_deal, contest)
    if jobs == 1:
        yield from map(play, range(contest.deals))
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(play, range(contest.deals), chunksize=1 if contest.matches else 4)
    finally:
        pool.shutdown(cancel_futures=True)


def factory(name: str) -> Callable[[int], Contestant]:
    """What makes the named bot from a seed."""
    if name in LEVELS:
        return partial(make_bot, name)
    module, _, attribute = name.partition(":")
    if not module or not attribute or module.startswith("."):
        raise RummyError(f"There is no bot “{quote(name)}”. Name {', '.join(LEVELS)} or module:factory.")
    try:
        make: Callable[..., Contestant] = getattr(import_module(module), attribute)
        parameters = inspect.signature(make).parameters
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise RummyError(f"The bot “{quote(name)}” cannot be loaded: {error}") from error
    if "seed" in parameters:
        return lambda seed: make(seed=seed)
    needs_one = any(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters.values())
    return make if needs_one else lambda seed: make()


def play_deal(contest: Contest, number: int) -> Tally:
    """Play one deal, or one match's deals, with A in each seat in turn."""
    rules = make_rules(contest.game, contest.players, contest.options)
    seed, seats = f"{contest.seed}-{number}", range(contest.players)
    tally = Tally()
    for seat_of_a in seats:
        names = [contest.a if seat == seat_of_a else contest.b for seat in seats]
        # A bot's seed is a hash, so that it gives away nothing of the shuffle.
        bots = [factory(names[seat])(int(hand_secret(f"bot {seed}", seat)[:7], 16)) for seat in seats]
        game = Game(rules, seed)
        _play_hand(game, bots, names)
        while contest.matches and not game.is_over and len(game.hands) < LONGEST_MATCH:
            game.deal()
            _play_hand(game, bots, names)
        winners = game.winners if contest.matches else rules.seats_ahead(game.results[0].points)
        gains = [gain(rules, result.points, seat_of_a) for result in game.results]
        tally.add(seat_of_a, winners or tuple(seats), gains)
    return tally


def _play_hand(game: Game, bots: Sequence[Contestant], names: Sequence[str]) -> None:
    while game.hand_result is None:
        seat = game.turn
        if not hasattr(bots[seat], "choose"):
            raise RummyError(f"The bot “{quote(names[seat])}” has no method choose(view).")
        move = bots[seat].choose(game.view(seat))
        try:
            game.play(move if isinstance(move, Move) else str(move))
        except RummyError as error:
            place = f"seat {seat}, hand {len(game.hands)} of seed {game.seed}"
            raise RummyError(f"{names[seat]} played “{quote(move)}” ({place}). {error}") from error


def gain(rules: Rules, points: Sequence[int], seat: int) -> float:
    """A seat's points less the average of the others', turned so that more is always better."""
    lead = points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
    return -lead if rules.low_score_wins else lead
