"""Chat, quick phrases and reactions. At a public table, typed lines are hidden unless one allows them."""

import asyncio
from collections.abc import Iterable

from web.i18n import _
from web.online.connection.table_connection import TableConnection
from web.online.protocol.messages import ChatLine
from web.online.screens import wording
from web.online.screens.news import ring
from web.platform import dom
from web.widgets import dialogs, notices

SECONDS_SHOWN = 5
MOST_BUBBLES = 3


class Chat:
    def __init__(self, connection: TableConnection) -> None:
        self._connection, self._guest, self._saved = connection, connection.guest, connection.saved
        self._dialog: dom.Element = None
        self._bubbles = dom.clone("online-bubbles")
        self._latest = self._unread = 0
        self._has_arrived = False
        self._drawn: object = None
        dom.find("main").append(self._bubbles)
        dom.on_action("online-chat", lambda _button: self._show())
        dom.on_action("online-phrase", self._send_phrase)
        dom.on_action("online-allow-chat", lambda _button: self._toggle_chat())

    @property
    def _allows_chat(self) -> bool:
        return self._saved.allows_chat or not self._saved.is_public

    def close(self) -> None:
        self._bubbles.remove()

    def draw_anew(self) -> None:
        self._drawn = None
        self.draw()

    def draw(self) -> None:
        chat = self._guest.chat
        if self._guest.state and not self._has_arrived:  # What was said before then is no news.
            self._has_arrived, self._latest = True, chat[-1].number if chat else 0
        if chat and chat[-1].number > self._latest:
            for line, text in self._readable(line for line in chat if line.number > self._latest):
                self._tell(line, text)
            self._latest = chat[-1].number
        drawn = (self._latest, self._unread, self._allows_chat, self._saved.is_public, self._dialog is None)
        if drawn != self._drawn:
            self._drawn = drawn
            for count in dom.find_all("[data-action=online-chat] .online-count"):
                count.textContent = str(self._unread or "")
            if self._dialog:
                self._draw_dialog()

    def _readable(self, lines: Iterable[ChatLine]) -> list[tuple[ChatLine, str]]:
        heard = (line for line in lines if line.player not in self._saved.muted)
        return [
            (line, text) for line in heard if (text := wording.line_text(line, allows_chat=self._allows_chat))
        ]

    def _tell(self, line: ChatLine, text: str) -> None:
        state = self._guest.state
        if state and line.player != state.me.number:
            self._unread += self._dialog is None
            notices.announce(f"{line.name}: {text}")
            ring(self._connection.app)
        if self._dialog is None:
            bubble = dom.clone("online-line", name=line.name, text=text)
            bubble.classList.add("paper")
            self._bubbles.append(bubble)
            if self._bubbles.childElementCount > MOST_BUBBLES:
                self._bubbles.firstElementChild.remove()
            asyncio.get_event_loop().call_later(SECONDS_SHOWN, lambda: bubble.remove())

    def _draw_dialog(self) -> None:
        lines = dom.find("ol", self._dialog)
        rows = [
            dom.clone("online-line", name=line.name, text=text)
            for line, text in self._readable(self._guest.chat)
        ]
        lines.replaceChildren(*rows)
        lines.parentElement.scrollTop = lines.scrollHeight
        dom.find("form", self._dialog).hidden = not self._allows_chat
        dom.find(".online-public", self._dialog).hidden = not self._saved.is_public
        switch = dom.find("[data-action=online-allow-chat]", self._dialog)
        switch.textContent = _("Turn chat off") if self._allows_chat else _("Turn chat on")

    async def _show(self) -> None:
        dialog = self._dialog = dialogs.show("online-chat", _("Chat"))
        phrases = {key: _(text) for key, text in wording.PHRASES.items()}
        for selector, choices in ((".online-phrases", phrases), (".online-reactions", wording.REACTIONS)):
            for key, label in choices.items():
                button = dom.clone("online-phrase", label=label)
                button.value = key
                dom.find(selector, dialog).append(button)
        self._unread = 0
        self.draw()
        dialogs.while_open(dialog, dom.on_submit(dom.find("form", dialog), self._send_typed))
        await dialogs.answer(dialog)
        self._dialog = self._drawn = None

    def _send_typed(self) -> None:
        field = dom.find("#online-say")
        if self._guest.say(field.value):
            field.value = ""

    def _send_phrase(self, button: dom.Element) -> None:
        self._guest.say(button.value, is_phrase=True)
        dialogs.close(self._dialog)

    def _toggle_chat(self) -> None:
        self._saved.allows_chat = not self._saved.allows_chat
        self._connection.keep()
        self.draw()
