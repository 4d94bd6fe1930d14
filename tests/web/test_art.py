"""The pictures and sounds are whole, and true to the cards that they stand for."""

import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree as ET

import pytest

from rummy.cards import PACK
from tools.art import deck
from tools.art.icons import ICONS
from tools.art.sheets import sheets
from web.art import AVATARS, BACKS
from web.art.sounds import RATE, SOUNDS, mix

ROOT = Path(__file__).parents[2]
SHEETS = sheets()
CSS = "".join(SHEETS.values())


@pytest.mark.parametrize("name", SHEETS)
def test_a_style_sheet_matches_its_drawings(name):
    is_current = (ROOT / "web" / "art" / name).read_text(encoding="utf-8") == SHEETS[name]
    assert is_current, "run: python -m tools.art"


def test_every_card_back_and_avatar_has_a_picture():
    assert set(re.findall(r'data-card="(\w+)"', CSS)) == {*map(str, PACK), "JK"}
    assert set(re.findall(r'data-back="(\w+)"', CSS)) == set(BACKS)
    assert set(re.findall(r'data-avatar="(\w+)"', CSS)) == set(AVATARS)


def test_every_icon_that_the_markup_asks_for_exists():
    markup = "".join(
        path.read_text(encoding="utf-8") for path in [ROOT / "index.html", *ROOT.glob("web/**/*.html")]
    )
    used = set(re.findall(r'data-icon="([\w-]+)"', markup))
    assert "close" in used
    assert used <= set(ICONS)


def test_every_picture_is_sound_svg_and_no_two_are_alike():
    pictures = [unquote(url) for url in re.findall(r'url\("data:image/svg\+xml,([^"]+)"\)', CSS)]
    assert len(set(pictures)) == 52 + 26 + 1 + len(BACKS) + len(AVATARS) + len(ICONS)
    for picture in pictures:
        names = [shape.get("id") for shape in ET.fromstring(picture).iter() if shape.get("id")]
        assert len(names) == len(set(names))
        assert set(re.findall(r"(?:href='|url\()#(\w+)", picture)) <= set(names)


@pytest.mark.parametrize(("rank", "pips"), list(zip("A23456789T", range(1, 11), strict=True)))
def test_a_number_card_shows_that_many_pips_beside_its_index(rank, pips):
    assert deck.face(rank, "H", deck.RED).count('href="#p"') == pips + 1


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("ink", [*deck.FOUR_COLOURS.values(), deck.PURPLE])
def test_every_ink_meets_the_contrast_that_wcag_asks_of_text(ink):
    assert (luminance(deck.CREAM) + 0.05) / (luminance(ink) + 0.05) >= 4.5


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_and_quiet_and_ends_without_a_click(name):
    wave = mix(name)
    assert len(wave) <= RATE
    assert 0.02 < max(map(abs, wave)) < 0.35
    assert abs(wave[-1]) < 0.001
