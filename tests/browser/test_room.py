"""The table uses the room that it has, and keeps still what the player aims at."""

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.crowds import CROWDS
from tests.browser.players import TWO_FRAMES, Tapper, middle_of, set_out

TALL_PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1440, "height": 900}
WATCH_PLACES = """() => {
    window.places = new Set();
    const note = () => {
        if (!document.querySelector('#result').hidden) return;
        const [stock, pile, main] = ['#stock', '#discard-place', '#main-action']
            .map(selector => document.querySelector(selector).getBoundingClientRect());
        const place = [stock.x, stock.y, pile.x, pile.y, main.x, main.y, main.width];
        window.places.add(place.map(Math.round).join());
        requestAnimationFrame(note);
    };
    note();
}"""
COUNT_MEASURES = """() => {
    window.measures = 0;
    const measure = Element.prototype.getBoundingClientRect;
    Element.prototype.getBoundingClientRect = function () {
        window.measures += window.event?.type === 'click';
        return measure.call(this);
    };
    addEventListener('click', () => {
        window.atOnce = {
            saved: Object.values(localStorage).some(text => text.includes('draw stock')),
            moves: document.querySelector('#stock .card').getAnimations().length,
            prompt: document.querySelector('#status span').textContent,
            logged: document.querySelector('#log').textContent.includes('You draw'),
        };
    });
    new MutationObserver(() => {
        const flying = document.querySelector('#hand .flying');
        if (!flying || window.flight) return;
        flying.getAnimations().find(one => one.animationName === 'fly').currentTime = 0;
        const places = ['#stock', '#hand .flying', '#hand'].map(one => document.querySelector(one));
        window.flight = places.map(one => measure.call(one).y);
    }).observe(document.querySelector('#hand'), {childList: true});
}"""


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_piles_and_the_main_button_keep_still(new_page, visit, variant):
    page = visit(new_page(viewport=TALL_PHONE), f"?game={variant}&seed=1&pace=instant")
    widths = page.eval_on_selector_all("#hand .card", "cards => cards.map(card => card.offsetWidth)")
    assert len(widths) > 10 or min(widths) >= 50
    for screen in (TALL_PHONE, DESKTOP):
        page.set_viewport_size(screen)
        for _frames in range(3):
            page.evaluate(TWO_FRAMES)
        page.evaluate(WATCH_PLACES)
        Tapper(page).play(most=4)
        assert len(page.evaluate("[...window.places]")) == 1


def test_on_a_desktop_the_players_sit_round_the_felt_with_their_melds(new_page, visit):
    melds = [(0, "AS 2S 3S"), (1, "4H 5H 6H"), (2, "7C 8C 9C"), (3, "JD QD KD")]
    game = rummy.from_position("classic", ["KS 9H", "2C", "2D", "2H"], discard="5C", melds=melds)
    page = visit(set_out(new_page(viewport=DESKTOP), game), "?pace=instant")
    page.evaluate(TWO_FRAMES)
    seats = [complex(*middle_of(page.locator(f'[data-seat="{seat}"]'))) for seat in range(4)]
    seats[0] = complex(*middle_of(page.locator("#hand")))
    own, left, top, right = seats
    assert left.real < top.real < right.real
    assert top.imag < left.imag == right.imag < own.imag
    for owner in range(4):
        meld = complex(*middle_of(page.locator(f'[data-meld="{owner + 1}"]')))
        assert min(seats, key=lambda seat: abs(seat - meld)) == seats[owner]


def test_a_draw_is_saved_and_flies_from_the_stock_before_the_rest_is_drawn(new_page, visit):
    page = visit(new_page(phone=True), "?game=classic&seed=7")
    page.wait_for_function("() => document.getAnimations().length === 0")
    page.evaluate(COUNT_MEASURES)
    page.tap("#stock")
    at_once = page.evaluate("window.atOnce")
    assert "discard" in at_once.pop("prompt")
    assert (at_once, page.evaluate("window.measures")) == ({"saved": True, "moves": 1, "logged": False}, 0)
    expect(page.locator("#log")).to_contain_text("You draw")
    stock, start, hand = page.evaluate("window.flight")
    assert stock - 1 <= start < (stock + hand) / 2
    assert page.locator("#stock .card").evaluate("card => card.getAnimations().length") == 0


def test_eight_names_and_their_totals_fit_the_score_sheet(new_page, visit):
    page = visit(set_out(new_page(phone=True), CROWDS["500"](), ("Wilhelmina Marie",)), "?pace=instant")
    page.tap("#table-menu")
    page.tap("[data-action=scores]")
    cells = page.locator(".score-sheet :is(thead th, td)")
    expect(cells).to_have_count(17)
    assert cells.evaluate_all("cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)")
