"""Decides which try at a daily deal is the one that counts, and keeps its score and its par."""

import rummy
from rummy import Game
from rummy.bots import Thinking
from web.data.days import CountedTry, Day, DayStore
from web.deals import deals


def may_count(day: Day, match: str, game: Game) -> bool:
    """Whether this is the day's counted try, or may become it: a try in which nothing was played is none."""
    counted = day.deals.get(game.rules.name)
    if counted is None or (counted.score is None and not counted.moves):
        return True
    return counted.match == match and len(game.hands[0].moves) >= counted.moves


def note(store: DayStore, date: str, match: str, game: Game) -> None:
    """Keep how far the counted try has come. What can still be undone has shown no new card."""
    day, variant = store.day(date), game.rules.name
    if may_count(day, match, game) and not day.has_played(variant) and (game.is_over or not game.can_undo):
        score = deals.score(game.view(0)) if game.is_over else None
        store.note_try(date, variant, CountedTry(match, len(game.hands[0].moves), score))


def par(variant: str, date: str) -> Thinking[int]:
    """What the expert scores in the player's seat, against the player's opponent."""
    game = deals.daily(variant, date)
    bots = [rummy.make_bot(level, seed=seat) for seat, level in enumerate(("expert", deals.DAILY_LEVEL))]
    while not game.is_over:
        yield
        game.play((yield from bots[game.turn].think(game.view(game.turn))))
    return deals.score(game.view(0))


def kept_par(store: DayStore, variant: str, date: str) -> Thinking[int]:
    """Once it stands beside a score it stays, whatever a later expert would make of the cards."""
    if (counted := store.day(date).deals.get(variant)) and counted.par is not None:
        return counted.par
    found = yield from par(variant, date)
    if (day := store.day(date)).has_played(variant):
        store.note_try(date, variant, day.deals[variant]._replace(par=found))
    return found
