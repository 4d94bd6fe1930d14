"""Asks who sits where for pass and play: people by name, and bots for the other seats."""

from dataclasses import replace

from rummy.rules import Rules
from web.app.app import App
from web.art import AVATARS
from web.data.fields import clean_name, distinct_names
from web.i18n import _
from web.platform import dom
from web.session.bot_players import BOT_NAMES, LEVEL_NAMES
from web.session.session import Player
from web.widgets import dialogs


async def ask(app: App, rules_type: type[Rules], count: int) -> list[Player] | None:
    """The players in the order of their seats, or None if the dialog is closed."""
    dialog = dialogs.show("seating", _("Pass and play"), game=_(rules_type.title))
    me, counts = app.me(), rules_type.player_counts
    faces = sorted(AVATARS, key=lambda face: face != me.avatar)
    names = [name for name in app.settings.get("family", [me.name]) if isinstance(name, str)]
    rows = [_row(seat, faces[seat], "".join(names[seat : seat + 1])) for seat in range(counts[-1])]
    dom.find(".seat-rows", dialog).append(*rows)
    select = dom.find("[name=count]", dialog)
    dom.add_options(select, [(number, str(number)) for number in counts])
    select.value = str(count)
    select.parentElement.hidden = len(counts) == 1

    def update(*_details: object) -> None:
        for seat, row in enumerate(rows):
            row.hidden = seat >= int(select.value)
            dom.find("input", row).disabled = bool(dom.find("select", row).value)

    update()
    deal = dom.on_submit(dialog, lambda: dialogs.close(dialog, "deal"))
    dialogs.while_open(dialog, deal, dom.listen(dialog, "change", update))
    if not await dialogs.answer(dialog):
        return None
    app.settings.set("family", [clean_name(dom.find("input", row).value) for row in rows])
    players = [_player(row, faces[seat]) for seat, row in enumerate(rows[: int(select.value)])]
    distinct = distinct_names(player.name for player in players)
    return [replace(player, name=name) for player, name in zip(players, distinct, strict=True)]


def _row(seat: int, face: str, name: str) -> dom.Element:
    row, title = dom.clone("seat-row"), _("Player {number}").format(number=seat + 1)
    row.setAttribute("aria-label", title)
    dom.find(".avatar", row).dataset.avatar = face
    field, select = dom.find("input", row), dom.find("select", row)
    field.placeholder, field.value = title, clean_name(name)
    if seat:  # the first seat is always a person's
        bot = _("Bot: {level}")
        dom.add_options(select, [(level, bot.format(level=_(words))) for level, words in LEVEL_NAMES.items()])
    return row


def _player(row: dom.Element, face: str) -> Player:
    field, level = dom.find("input", row), dom.find("select", row).value
    if level:
        return Player(BOT_NAMES[face], face, level)
    return Player(clean_name(field.value) or field.placeholder, face)
