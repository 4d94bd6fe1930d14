"""Choosing a language, and speaking it."""

import json

import pytest

from rummy.messages import Message
from tools.catalogues import I18N
from web.i18n import LANGUAGES, _, card_name, choose_language, ngettext, say, spoken
from web.i18n.words import install


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    install("en")


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["de", "es", "hi"], "de"),
        ([None, "", "es-MX", "en"], "es"),
        (["auto", "fr-FR", "HI_in"], "hi"),
        (["en-GB", "de"], "en"),
        (["../../secret", "fr"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_the_page_has_is_chosen(wishes, code):
    assert choose_language(wishes) == code


def test_messages_and_plurals_follow_the_catalogue():
    french = {
        "plural_rule": "(n > 1)",
        "messages": {"Took {card}": "{card} prise"},
        "plurals": {"point": ["un", "plusieurs"]},
    }
    install("fr", json.dumps(french))
    assert [ngettext("point", "points", n) for n in (-2, -1, 0, 1, 2)] == [
        "plusieurs",
        "un",
        "un",
        "un",
        "plusieurs",
    ]
    assert say(Message.of("Took {card}", card="7♥")) == "7♥ prise"
    assert _("Not there") == "Not there"
    assert [ngettext("card", "cards", n) for n in (0, 1, 2)] == ["cards", "card", "cards"]


def test_cards_are_named_in_words():
    assert card_name("7H") == "seven of hearts"
    assert card_name("JK") == "joker"
    assert card_name("JK=9H") == "joker as nine of hearts"
    assert spoken("Took 10♦ and Q♠. I ♥ it") == "Took ten of diamonds and queen of spades. I ♥ it"
    assert spoken("You meld 9♣ 10♣ J♣.") == "You meld nine of clubs, ten of clubs, jack of clubs."


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_card_has_a_name_of_its_own_in_every_language(code):
    install(code, None if code == "en" else (I18N / "compiled" / f"{code}.json").read_text(encoding="utf-8"))
    names = {card_name(rank + suit) for rank in "A23456789TJQK" for suit in "SHDC"}
    assert len(names) == 52
    assert ("ace of spades" in names) == (code == "en")
