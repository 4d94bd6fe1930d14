"""Lists the games by link on the start screen, with whose turn it is."""

import rummy
from web.app.app import App
from web.by_link.saves import LinkSave, LinkSaveStore
from web.by_link.screens import link_table
from web.by_link.session import turn_line
from web.i18n import _
from web.platform import dom, loader
from web.widgets import dialogs

MOST_UNFOLDED = 3


async def draw(app: App) -> None:
    store = LinkSaveStore(app.storage)
    store.forget_old()
    await loader.games({save.turn.setup.variant for save in store.listed()})
    saves, earlier = store.listed(), dom.find("#link-games")
    games = dom.clone("by-link-games")
    more = dom.find("details", games)
    unfolded = [save for save in saves if not save.is_over][:MOST_UNFOLDED] or saves[:1]
    dom.find("ul", games).append(*map(_row, unfolded))
    dom.find("ul", more).append(*map(_row, saves[len(unfolded) :]))
    dom.find("summary", more).textContent = _("More games by link: {count}").format(
        count=len(saves) - len(unfolded)
    )
    more.hidden = len(saves) == len(unfolded)
    if earlier:
        more.open = dom.find("details", earlier).open
        earlier.remove()
    if saves:
        dom.find("#start-form .masthead").after(games)
    dom.on_action("by-link-open", lambda button: link_table.reopen(app, button.value))
    dom.on_action("by-link-delete", lambda button: _delete(app, button.value))


def _row(save: LinkSave) -> dom.Element:
    title = _title(save)
    row = dom.clone("by-link-game", turn=_whose_turn(save), title=title)
    for button in dom.find_all("button", row):
        button.value = save.turn.id
    row.toggleAttribute("data-my-turn", save.is_my_turn)
    dom.find("[data-action=by-link-delete]", row).setAttribute("aria-label", f"{_('Delete')}: {title}")
    return row


def _title(save: LinkSave) -> str:
    game = _(rummy.rules_type(save.turn.setup.variant).title)
    others = [seat.name for number, seat in enumerate(save.turn.seats) if seat.mark and number != save.seat]
    return _("{game} with {names}").format(game=game, names=", ".join(others)) if others else game


def _whose_turn(save: LinkSave) -> str:
    if save.to_move is None:
        return _("The match is over.")
    return _("Your turn.") if save.is_my_turn else turn_line(save.turn.seats[save.to_move])


async def _delete(app: App, game_id: str) -> None:
    text = _("Only this browser forgets it. Its latest link can bring it back.")
    if await dialogs.confirm(_("Delete this game?"), text, _("Delete")):
        LinkSaveStore(app.storage).remove(game_id)
        await draw(app)
        (dom.find("#link-games button") or dom.find(".play-bar .primary")).focus()
