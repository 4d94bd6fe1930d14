"""Asks for a name and for who else plays, and deals a game by link."""

import rummy
from rummy import RummyError
from web.app.app import App
from web.app.start import rule_words
from web.by_link import seats
from web.by_link.match import LinkMatch
from web.by_link.saves import LinkSave, LinkSaveStore
from web.by_link.screens import link_table
from web.i18n import _, say
from web.platform import dom
from web.session.bot_players import LEVEL_NAMES
from web.session.session import Player
from web.sharing import link_box, name_field
from web.sharing.fields import GameSetup
from web.widgets import dialogs


def ask(app: App, setup: GameSetup, people: int, level: str, seed: int | str | None = None) -> None:
    rules_type = rummy.rules_type(setup.variant)
    counts, bots = rules_type.player_counts, _("Bots ({level})").format(level=_(LEVEL_NAMES[level]))
    dialog = dialogs.show("by-link-new", _("Play by link"), game=_(rules_type.title), bots=bots)
    form = dom.find("form", dialog)
    fields = form.elements
    dom.find(".by-link-company", form).before(name_field.make(app.me().name, app.me().avatar))
    dom.find(".by-link-company", form).hidden = len(counts) == 1
    dom.find(".by-link-no-offers", form).hidden = not rules_type.no_offers
    dom.find(".by-link-private", form).hidden = not link_box.is_private_page()
    dom.add_options(fields.people, [(count, str(count)) for count in seats.PEOPLE if count <= counts[-1]])
    fields.people.value = str(min(people, counts[-1]))

    def offer_bots(wanted: int) -> None:
        taken = int(fields.people.value)
        allowed = [count - taken for count in counts if count >= taken]
        fields.bots.replaceChildren()
        dom.add_options(fields.bots, [(count, str(count)) for count in allowed])
        fields.bots.value = str(min(allowed, key=lambda count: abs(count - wanted)))

    async def deal() -> None:
        if not dialog.open:  # a second Enter
            return
        try:
            company = int(fields.people.value), int(fields.bots.value)
            rules = rule_words.make_rules(rules_type, sum(company), setup.options)
            first = seats.first_seats(Player(*name_field.read(app, form)), *company, level)
        except RummyError as error:
            dom.find(".problem", form).textContent = say(error.message)
            return
        dialogs.close(dialog)
        if await app.may_leave():
            match = LinkMatch.new(GameSetup.of(rules), first, seed)
            save = LinkSave.first(match, seat=0)
            LinkSaveStore(app.storage).keep(save)
            await link_table.show(app, save, match, match.rules.warnings())

    offer_bots(setup.players - people)
    dom.find("#name", form).focus()
    dialogs.while_open(
        dialog,
        dom.on_submit(form, deal),
        dom.listen(fields.people, "change", lambda _event: offer_bots(int(fields.bots.value))),
    )
