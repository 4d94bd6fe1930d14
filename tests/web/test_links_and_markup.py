"""A link is read as its game, with its slips named, and the page's markup fits together."""

import asyncio
import re
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import rummy
import tools.page
from web.app import link_slips
from web.app.links import read_link

ROOT = Path(__file__).parents[2]


def test_a_link_is_its_game_whatever_else_the_address_holds():
    link = read_link({"game": "GIN", "seed": "7", "knock": "upcard", "theme": "dark", "fbclid": "x"})
    assert (link.variant, link.seed, link.options) == ("gin", 7, {"knock": "upcard"})
    assert link.slot == read_link({"knock": "Upcard", "seed": "7", "game": "gin", "players": "2"}).slot
    assert link.slot != read_link({"game": "gin", "seed": "8", "knock": "upcard"}).slot
    assert read_link({"theme": "dark"}) is None
    assert read_link({"jokers": "2"}).variant == "classic"


@pytest.mark.parametrize(
    "parameters", [{"game": "snap"}, {"players": "9"}, {"bots": "god"}, {"ace": "middle"}]
)
def test_a_bad_link_lists_what_is_allowed(parameters):
    with pytest.raises(rummy.SetupError, match=r"(?i)allowed|games are"):
        read_link(parameters)


def slips_in(query):
    return [slip.render() for slip in asyncio.run(link_slips.find(dict(parse_qsl(query))))]


@pytest.mark.parametrize(
    ("query", "ending"),
    [
        ("game=gin&knok=5", "“knok” is ignored. Did you mean “knock”?"),
        ("gmae=gin", "Did you mean “game”?"),
        ("Game=gin", "Did you mean “game”?"),
        ("hand-size=7", "Did you mean “hand_size”?"),
        ("game=gin&level=expert", "Did you mean “bots”?"),
        ("game=gin&jokers=2", "“jokers” is ignored: this game has no such rule."),
        ("game=gin&options=knock=5", "each house rule is a parameter of its own."),
        ("pace=fast", "“pace” is ignored: it cannot be “fast”. Allowed: normal, slow, instant."),
    ],
)
def test_a_parameter_that_was_meant_for_us_is_not_ignored_in_silence(query, ending):
    (slip,) = slips_in(query)
    assert slip.endswith(ending)


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_what_other_sites_add_to_a_link_is_no_slip(variant):
    names = (
        "utm_source utm_medium fbclid gclid msclkid igsh si ref s t source mc_cid _ga page targetid amp name"
    )
    assert (
        slips_in(f"game={variant}&target=50&theme=Dark&" + "&".join(f"{name}=1" for name in names.split()))
        == []
    )


def test_a_seed_of_digits_is_a_number_in_a_link():
    assert read_link({"seed": "007"}).seed == 7


def test_no_template_takes_an_id_that_is_in_use():
    ids = re.findall(r' id="([^"]+)"', (ROOT / "index.html").read_text("utf-8"))
    for file in (ROOT / "web").rglob("*.html"):
        ids += re.findall(r'<template id="([^"]+)"', file.read_text("utf-8"))
    assert [name for name, count in Counter(ids).items() if count > 1] == []


def test_the_start_screen_describes_each_game_in_the_engines_words():
    page = tools.page.source()
    listed = re.findall(
        r'name="game" value="(.+?)".*?<strong data-t>(.+?)<.*?<small data-t>(.+?)<', page, re.DOTALL
    )
    assert tuple(variant for variant, _title, _summary in listed) == rummy.VARIANTS
    for variant, title, summary in listed:
        assert (title, summary) == (rummy.rules_type(variant).title, rummy.rules_type(variant).summary)
