"""The field for a name and a face, in any dialog that leads to a table with other people."""

from web.app.app import App
from web.art import AVATARS
from web.data.fields import clean_name
from web.i18n import _
from web.platform import dom


def make(name: str, avatar: str) -> dom.Element:
    dom.on_action("next-face", _next_face)
    element = dom.clone("name-field")
    dom.find("input", element).value = name
    _show_face(dom.find("button", element), avatar)
    return element


def read(app: App, within: dom.Element) -> tuple[str, str]:
    """The name and face that the player chose. Both are remembered."""
    name, avatar = (
        clean_name(dom.find("#name", within).value),
        dom.find(".name-field .avatar", within).dataset.avatar,
    )
    app.settings.set("avatar", avatar)
    if name:
        app.settings.set("name", name)
    return name, avatar


def _show_face(button: dom.Element, avatar: str) -> None:
    dom.find(".avatar", button).dataset.avatar = avatar
    button.setAttribute("aria-label", _("Change your face: {face}").format(face=_(AVATARS[avatar])))


def _next_face(button: dom.Element) -> None:
    faces = list(AVATARS)
    _show_face(button, faces[(faces.index(dom.find(".avatar", button).dataset.avatar) + 1) % len(faces)])
    button.dispatchEvent(dom.window.Event.new("change", dom.js_object(bubbles=True)))
