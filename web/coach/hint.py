"""Shows the expert's move, and why it would make it. Asked again, it opens into the top moves."""

from collections.abc import Callable

from rummy.bots import rank
from rummy.coach.ranking import is_close_call
from rummy.hand.view import Phase
from web.app.app import App
from web.coach.pointing import guide_to, ready_for
from web.coach.ranking import open_ranking
from web.i18n import _, say
from web.platform import dom, loader
from web.session.session import Guide
from web.session.thinking import in_slices


async def hint(app: App) -> None:
    """Select the move's cards and mark the reason's. The player still makes the move, or another."""
    session, table, button = app.session, app.table, dom.find("#hint")
    if session is None or not session.allows_hints or session.view.phase is Phase.OVER:
        return
    view = session.view
    if not view.legal_moves:
        table.hint(Guide(_("Ask for a hint when it is your turn.")))
        return
    if button.hasAttribute("aria-busy"):
        return
    button.setAttribute("aria-busy", "true")
    try:
        await loader.bots(view.variant)
        choices = await in_slices(rank(view))
    finally:
        button.removeAttribute("aria-busy")
    if app.session is not session or table.state.view != view:
        return  # the player has moved on meanwhile
    best, was_shown = choices[0], dom.find("#status[data-mood=guide] ~ #hint-more")
    sentences = [say(best.move.instruction(view)), say(best.reason)]
    if is_close_call(view, choices):
        sentences.append(_("It is a close call."))
    table.act(lambda state: ready_for(state, best.move))
    table.hint(guide_to(best.move, view, " ".join(sentences), best.cards))
    if was_shown:
        open_ranking(view, choices)
    elif len(choices) > 1 and not dom.find("#hint-more"):
        _offer_top_moves(app)


def _offer_top_moves(app: App) -> None:
    """Until the game moves on."""
    button = dom.clone("hint-more-button")
    dom.find("#status").after(button)

    def withdraw(*_details: object) -> None:
        button.remove()
        while stops:
            stops.pop()()

    stops: list[Callable[[], None]] = [
        app.table.view_shown.subscribe(withdraw),
        app.table_opening.subscribe(withdraw),
    ]
