"""Dresses the page as the settings say, and shows the dialog that changes them."""

from collections.abc import Mapping

from web.app import links
from web.app.app import App
from web.art import AVATARS, BACKS
from web.data.fields import clean_name
from web.data.settings import CHOICES
from web.i18n import LANGUAGES, _, choose_language, language
from web.i18n.page import use_language
from web.platform import browser, dom
from web.widgets import dialogs, notices

ON_THE_PAGE = ("theme", "back", "deck", "size", "pace")
"""These are attributes of <html>, which the style sheets read."""


async def attach(app: App) -> None:
    for name in links.LOOKS:
        if name in app.parameters:
            value = app.parameters[name].strip().lower()
            app.settings.override(name, choose_language([value]) if name == "lang" else value)
    dom.on_action("settings", lambda _button: _show(app))
    dom.on("change", "#preferences", lambda event, _form: _change(app, event.target))
    await apply(app)
    if app.settings.is_from_newer_version:
        notices.notify(_("Your settings are from a newer version of Rummy. They are left untouched."))


async def apply(app: App) -> None:
    for name in ON_THE_PAGE:
        dom.root.setAttribute(f"data-{name}", app.settings[name])
    wanted = choose_language([app.settings["lang"], *browser.preferred_languages()])
    if wanted != language() and not await use_language(wanted):
        notices.notify(_("That language could not be loaded. Check your connection."))
    app.table.redraw()


def _show(app: App) -> dom.Element:
    dialogs.close_all()
    form = dom.find("form", dialogs.show("preferences-form", _("Settings")))
    dom.add_options(dom.find("[name=lang]", form), LANGUAGES.items())
    _pictures(dom.find(".backs", form), "back", BACKS)
    _pictures(dom.find(".avatars", form), "avatar", AVATARS)
    for name in CHOICES:
        if field := form.elements.namedItem(name):
            field.value = app.settings[name]
            if getattr(field, "type", "") == "checkbox":
                field.checked = app.settings[name] == field.dataset.checked
    form.elements.namedItem("name").value = app.me().name
    return form


def _pictures(row: dom.Element, name: str, choices: Mapping[str, str]) -> None:
    for value, words in choices.items():
        choice = dom.clone(f"{name}-choice", label=_(words))
        dom.find("input", choice).value = value
        dom.find(f"[data-{name}]", choice).setAttribute(f"data-{name}", value)
        row.append(choice)


def _change(app: App, field: dom.Element) -> None:
    """The choice is stored before the handler returns, so that no reload can come between."""
    name, value = field.name, field.value
    if field.type == "checkbox":
        value = field.dataset.checked if field.checked else field.dataset.unchecked
    app.settings.set(name, clean_name(value) if name == "name" else value)
    if app.parameters.pop(name, None) is not None:  # or the link's value would come back with a reload
        browser.keep_url_parameters(app.parameters)
    dom.spawn(_follow_change(app, field))


async def _follow_change(app: App, field: dom.Element) -> None:
    await apply(app)
    if field.name == "lang" and field.closest("dialog[open]"):
        dom.find("[name=lang]", _show(app)).focus()
    app.settings_changed.emit()
