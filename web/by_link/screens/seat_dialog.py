"""Offers a browser with no seat the free one whose turn it is, or one that its player had elsewhere."""

from rummy import RummyError
from web.app.app import App
from web.by_link import seats
from web.by_link.session import LinkSession, turn_line
from web.i18n import _, say
from web.platform import dom
from web.session.session import Player
from web.sharing import name_field
from web.widgets import dialogs


async def ask(app: App, session: LinkSession) -> None:
    if session.save.seat is not None:
        await _take_over(session, session.save.seat)
        return
    match, person = session.match, session.next_person
    names = ", ".join(seat.name for seat in match.seats if not seat.is_free)
    about = _("{game} with {names}").format(game=_(match.rules.title), names=names)
    dialog = dialogs.show(
        "by-link-seats", _("Take a seat"), about=about, turn=turn_line(person) if person else ""
    )
    form = dom.find("form", dialog)
    dom.find(".by-link-wait", dialog).hidden = session.free_seat is not None or all(
        s.name for s in match.seats
    )
    dom.find(".by-link-holders", dialog).append(
        *[_holder(session, seat) for seat in session.seats_to_take_over]
    )
    dom.on_action("by-link-take-over", lambda button: _take_over(session, int(button.value)))
    if session.free_seat is None:
        form.remove()
        return

    def sit_down() -> None:
        try:
            session.sit_down(Player(*name_field.read(app, form)))
        except RummyError as error:
            dom.find(".problem", form).textContent = say(error.message)
        else:
            dialogs.close(dialog)

    form.prepend(name_field.make(app.me().name, seats.free_face(match.seats, app.me().avatar)))
    dom.find("#name", form).focus()
    dialogs.while_open(dialog, dom.on_submit(form, sit_down))


def _holder(session: LinkSession, number: int) -> dom.Element:
    seat = session.match.seats[number]
    button = dom.clone("by-link-holder", words=_("I am {name}").format(name=seat.name))
    button.value, dom.find(".avatar", button).dataset.avatar = str(number), seat.avatar
    return button


async def _take_over(session: LinkSession, seat: int) -> None:
    name = session.match.seats[seat].name
    text = _(
        "You will see {name}'s cards. The other players will be told that the seat has moved to this browser."
    )
    if await dialogs.confirm(
        _("Play here as {name}?").format(name=name), text.format(name=name), _("Take the seat")
    ):
        dialogs.close_all()
        session.take_over(seat)
