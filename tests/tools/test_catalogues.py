"""The catalogues are whole, and the tool that keeps them finds what it should."""

import pytest
from babel.messages import Catalog

from tools import catalogues
from tools.catalogues import CatalogueError, faults, fill, html_messages, missing, python_messages
from web.i18n import words
from web.i18n.words import in_context

CARDS = ("{count} card", "{count} cards")


@pytest.fixture(scope="module")
def source():
    return catalogues.extract()


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_a_catalogue_has_every_message_and_placeholder(code, source):
    assert faults(catalogues.read(code), source) == [], f"run: python -m tools.catalogues missing {code}"


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    shipped = (catalogues.I18N / "compiled" / f"{code}.json").read_text(encoding="utf-8")
    assert shipped == catalogues.compiled(catalogues.read(code)), "run: python -m tools.catalogues update"


def test_messages_come_from_the_engine_the_page_and_its_markup(source):
    files = {file for message in source for file, _ in message.locations}
    assert {
        "rummy/rules/options.py",
        "web/i18n/card_names.py",
        "web/games/gin/rules.html",
        "index.html",
        "web/boot/failure.words.json",
        "web/embed/host/poster.words.json",
    } <= files


def test_every_way_to_mark_python_is_found():
    code = """
_("Draw")
N_("Two " "parts")
Message.of("Took {card}", card=card)
ngettext("{count} card", "{count} cards", n)
f"{_('Inside')}!"
_("Yes" if sure else "No")
_(variable), Card.of("7H"), print("unmarked")
"""
    assert list(python_messages(code)) == ["Draw", "Two parts", "Took {card}", CARDS, "Inside", "Yes", "No"]


def test_markup_is_read_as_the_page_reads_it():
    markup = '<input title="Name" data-t-attr="title"><p data-t>\n Sets &amp;\n runs </p><p>unmarked</p>'
    assert html_messages(markup) == ["Name", "Sets & runs"]


def test_what_cannot_be_translated_is_refused_with_its_line():
    with pytest.raises(CatalogueError, match="line 2: an f-string"):
        list(python_messages('\n_(f"Hello {name}")'))
    with pytest.raises(CatalogueError, match="line 1: <b> is inside data-t"):
        html_messages("<p data-t>A <b>run</b></p>")


def spanish(*pairs):
    catalogue = Catalog()
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for english, translation in pairs:
        catalogue.add(english, translation)
    return catalogue


@pytest.mark.parametrize(
    ("english", "translation", "reason"),
    [
        ("Hello {name}", "", "not translated"),
        ("Hello {name}", "Hola", "placeholders: {name}"),
        ("Hello {name}", "Hola {nombre}", "placeholders: {name}"),
        ("Hello {name}", "Hola {name", "unmatched brace"),
        ("Hello", "Hola {name}", "placeholders: none"),
        ("{share:.0f}", "{share:s}", "placeholders: {share:.0f}"),
        (CARDS, ("{count} carta", ""), "not translated"),
        (CARDS, ("{count} carta",), "needs 2 form"),
        (("one card", "{count} cards"), ("una carta", "cartas"), "placeholders: {count}"),
    ],
)
def test_a_faulty_translation_is_named_and_never_shipped(english, translation, reason):
    catalogue = spanish((english, translation))
    (found,) = faults(catalogue, spanish((english, "")))
    assert reason in found
    assert catalogues.compiled(catalogue) == catalogues.compiled(spanish())


def test_a_message_that_the_catalogue_lacks_is_named():
    assert faults(spanish(), spanish(("Draw", ""))) == ["'Draw': not in the catalogue"]


def test_a_work_list_goes_out_numbered_and_comes_back():
    catalogue = spanish(("Draw", "Roba"), ("Hello {name}", ""), (CARDS, ("", "")))
    assert list(missing(catalogue)) == ["2 Hello {name}", "3 {count} card || {count} cards"]
    refused = fill(
        catalogue, ["\ufeff# note\r\n", "", "3\t{count} carta||{count} cartas\r\n", "2 Hola", "9 Sí", "2"]
    )
    assert [line.partition(":")[0] for line in refused] == ["2 Hola", "9 Sí", "2"]
    assert list(missing(catalogue)) == ["2 Hello {name}"]
    assert catalogue.get(CARDS).string == ("{count} carta", "{count} cartas")


def test_a_context_keeps_two_meanings_of_a_word_apart():
    found = [
        *python_messages('pgettext("cards", "Played")'),
        *html_messages('<p data-t data-t-context="cards">Played</p>'),
    ]
    assert found == [in_context("cards", "Played")] * 2
    words.install("es", (catalogues.I18N / "compiled/es.json").read_text("utf-8"))
    try:
        assert [words.pgettext(context, "Played") for context in ("cards", "matches")] == [
            "Jugadas",
            "Partidas",
        ]
        assert words._("Knock") != words._("Close")
    finally:
        words.install("en")
