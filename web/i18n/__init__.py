"""Puts the page's words into the player's language. Nothing here needs a browser to be imported."""

from rummy.messages import N_
from web.i18n.card_names import card_name, spoken
from web.i18n.languages import LANGUAGES, choose_language
from web.i18n.words import _, language, ngettext, pgettext, say

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "card_name",
    "choose_language",
    "language",
    "ngettext",
    "pgettext",
    "say",
    "spoken",
]
