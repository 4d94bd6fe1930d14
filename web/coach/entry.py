"""What the page and the other features ask of the coach."""

import asyncio
from collections.abc import Sequence

import rummy
from rummy.coach.lesson import script_of
from web.app import matches
from web.app.app import App
from web.coach import detour
from web.coach.hint import hint
from web.coach.lesson import LessonSession
from web.coach.puzzles import open_puzzles, pose
from web.coach.review.hand import reviewed_hand
from web.coach.review.screen import ReviewScreen
from web.coach.review.session import ReviewSession
from web.coach.tracker import attach_tracker, toggle_tracker
from web.i18n import _
from web.platform import dom, loader
from web.session import bot_players
from web.session.session import Player
from web.session.thinking import in_slices
from web.table.model import state as actions
from web.widgets import dialogs

__all__ = ["attach_tracker", "hint", "open_lesson", "open_puzzles", "open_review", "pose", "toggle_tracker"]


async def open_lesson(app: App, variant: str | None = None) -> None:
    """Start the guided hand of a game, or of the one at the table or chosen on the start screen."""
    variant = variant or app.variant
    await asyncio.gather(matches.fetch(variant), loader.games([variant], ["lesson"]))
    if (script := script_of(variant)) is None:
        text = _("This game has no guided hand. “How to play” has its rules.")
        await dialogs.tell(_("Learn to play"), text)
        return
    if not await app.may_leave():
        return
    session = LessonSession(variant, script, matches.against_bots(app, 2, "beginner"))
    session.clear_selection = lambda: app.table.act(lambda state: actions.select(state, ()))
    session.on_done = lambda: dom.spawn(detour.come_back(app))
    await detour.set_out(app, session)


async def open_review(
    app: App,
    record: str | rummy.Game | None = None,
    hand: int | None = None,
    seat: int | None = None,
    players: Sequence[Player] | None = None,
    within: dom.Element = None,
) -> None:
    """Review a finished hand of a record, or of the game at the table. Whatever was showing waits.

    A review `within` an element is all that the page has to show. The element keeps the way back to it.
    A record that cannot be read, or has no such finished hand, raises `RummyError`.
    """
    if record is None:
        if app.session is None:
            return
        record, players, seat = app.session.finished_record(), app.session.players, app.session.view.seat
    game = record if isinstance(record, rummy.Game) else rummy.loads(record)
    if not players or len(players) != game.rules.players:
        players = _strangers(game.rules.players)
    if seat is None or seat not in range(len(players)):
        seat = next((seat for seat, player in enumerate(players) if player.level is None), 0)
    asked_at, asked_in = app.session, dialogs.stack()
    reviewed = await in_slices(reviewed_hand(game, len(game.results) if hand is None else hand, seat))
    await matches.fetch(game.rules.name)
    if app.session is not asked_at or not all(dialog.isConnected for dialog in asked_in):
        return  # the player has moved on meanwhile

    async def show() -> None:
        await ReviewScreen(app, ReviewSession(game, players, reviewed), may_close=within is None).show()

    await show()
    if within is not None:
        within.replaceChildren(dom.clone("review-again"))
        dom.on_action("review-again", lambda _button: show())


def _strangers(count: int) -> list[Player]:
    faces = [bot.avatar for bot in bot_players.bots(count, "casual")]
    return [Player(_("Player {number}").format(number=n), face) for n, face in enumerate(faces, 1)]
