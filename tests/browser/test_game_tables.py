"""Each game's table shows what that game is about. These run at the normal pace, so cards fly."""

from playwright.sync_api import expect

import rummy
from tests.browser import crowds
from tests.browser.players import Tapper, cards_in, set_out
from tests.browser.test_layout import problems_on_each_screen

WATCH_THE_FELT = """() => {
    const count = owner => document.querySelectorAll(`#melds .meld${owner} > .card`).length;
    const note = () => {
        const score = document.querySelector('#seats .seat-score').textContent;
        const now = `${count(':has([data-own])')} own, ${count(':not(:has([data-own]))')} others, ${score}`;
        if (now !== window.seen.at(-1)) window.seen.push(now);
    };
    window.seen = [];
    new MutationObserver(note).observe(document.querySelector('#table'), {subtree: true, childList: true});
}"""


def test_rummy_500_shows_what_a_deep_draw_takes_and_whose_a_layoff_is(new_page, visit):
    game = rummy.from_position(
        "500", ["8H 9H 5S KD", "3C 9C"], discard="2D 7H QC 4D", melds=[(1, "2S 3S 4S")]
    )
    page = visit(set_out(new_page(phone=True), game))
    player, deep = Tapper(page, touch=True), page.locator('#discard [data-card="7H"]')
    assert cards_in(page, "#discard") == ["2D", "7H", "QC", "4D"]

    page.locator('#discard [data-card="2D"]').tap(position={"x": 6, "y": 12})
    player.press(player.button("Take 4"))
    expect(page.locator("#status")).to_have_attribute("data-mood", "refusal")
    expect(page.locator("#main-action")).to_have_text("Draw")
    expect(page.locator("#discard [data-taken]")).to_have_count(0)

    deep.tap(position={"x": 6, "y": 12})
    expect(page.locator("#discard [data-taken]")).to_have_count(3)
    assert len(cards_in(page)) == 4
    deep.tap(position={"x": 6, "y": 12})
    expect(page.locator("#status")).to_contain_text("Meld or lay off the 7♥.")

    player.make("meld 7H 8H 9H")
    player.make("layoff 5S on 1")
    expect(page.locator("#gauge strong")).to_have_text("29 laid 24 in hand")
    expect(page.locator("#seats .seat-note")).to_have_text("9 laid")
    tags = page.locator('[data-meld="1"] .meld-tag')
    assert tags.evaluate_all("tags => tags.map(tag => tag.dataset.name)") == ["Olive", "You"]


def test_gin_counts_deadwood_offers_the_knock_and_lays_out_the_showdown(page, visit):
    visit(set_out(page, crowds.gin().rewound(1)))
    player = Tapper(page)
    expect(page.locator("#gauge")).to_have_text("Deadwood 10")
    expect(player.button("Knock")).to_be_hidden()

    player.make("draw stock")
    page.evaluate(WATCH_THE_FELT)
    player.make("knock QH")
    expect(page.locator("#result-title")).to_have_text("Olive undercuts the knock.")
    # The hands are shown, four cards go onto the knocker's melds, and the undercut is counted.
    _before, shown, laid, first_count, *_counting, last_count, _sheet = page.evaluate("window.seen")
    assert (shown, laid) == ("10 own, 10 others, 0", "14 own, 6 others, 0")
    assert (first_count, last_count) == ("14 own, 6 others, 3", "14 own, 6 others, 26")
    laid_off = page.locator(".result-group", has_text="Laid off")
    expect(laid_off.locator(".card")).to_have_count(4)
    expect(page.locator(".result-points")).to_have_text(["+26", "0"])
    assert len(cards_in(page, "#result")) == 20


def test_conquian_rearranges_with_a_way_to_cancel_and_forces(page, visit):
    melds = [(0, "AS 2S 3S 4S"), (1, "QS QH QD")]
    game = rummy.from_position("conquian", ["4C 6D QC", "AD 7C"], discard="4D", melds=melds)
    visit(set_out(page, game))
    player, dialog = Tapper(page), page.get_by_role("dialog")
    expect(page.locator("#gauge strong")).to_have_text("4 / 11")

    for last in ("Cancel", "Take"):
        assert cards_in(page, '[data-meld="1"]') == ["AS", "2S", "3S", "4S"]
        player.press(player.button("Rearrange"))
        expect(dialog.get_by_role("button", name="Take")).to_be_disabled()
        for name in ("four of spades", "four of clubs"):
            dialog.get_by_role("button", name=name).click()
        dialog.get_by_role("group", name="Invalid").get_by_role("button", name="Put here").click()
        dialog.get_by_role("button", name=last).click()
    expect(page.locator("#gauge strong")).to_have_text("6 / 11")

    player.select("QC")
    player.press(player.button("Force"))
    expect(page.locator('[data-meld="2"] .card')).to_have_count(4)


def test_indian_labels_groups_and_warns_before_a_drop_or_a_wrong_show(page, visit):
    visit(set_out(page, crowds.indian().rewound(1)))
    player, dialog = Tapper(page), page.get_by_role("dialog")
    expect(page.locator("#cut")).to_contain_text("Wild: 7")
    assert sorted(
        page.eval_on_selector_all("#hand [data-wild]", "all => all.map(card => card.dataset.card)")
    ) == ["7D", "JK"]
    expect(page.locator(".group-label", has_text="Pure run")).to_have_count(1)

    player.press(player.button("Drop"))
    expect(dialog).to_contain_text("20 points")
    player.press(player.button("Cancel"))

    player.select("AH 9C KH")
    player.press(player.button("Group"))
    expect(page.locator(".group-label", has_text="Pure run")).to_have_count(0)
    expect(page.locator("#gauge strong")).to_have_text("77")  # with no pure run, every card counts

    player.make("draw stock")
    player.select("4C")
    player.press(player.button("Declare"))
    expect(dialog).to_contain_text("wrong show")
    player.press(player.button("Declare anyway"))
    expect(page.locator("#own-seat .seat-badge")).to_have_text("Out")


def test_the_check_before_a_discard_is_a_setting(page, visit):
    game = rummy.from_position("classic", ["5S KD 9H", "3C 9C"], stock="QC 8D 7D", melds=[(1, "2S 3S 4S")])
    player = Tapper(visit(set_out(page, game), "?pace=instant"))
    page.click("#table-menu")
    page.click("[data-action=settings]")
    page.get_by_label("Ask before I discard").check()
    page.keyboard.press("Escape")
    player.make("draw stock")
    player.make("discard 5S")
    expect(page.get_by_role("dialog")).to_contain_text("It fits a meld on the table.")
    player.press(player.button("Cancel"))
    assert "5S" in cards_in(page)
    player.press(player.button("Discard"))
    player.press(player.button("Discard anyway"))
    expect(page.locator("#log")).to_contain_text("You discard the 5♠.")


def test_conquian_keeps_a_refused_layout_and_has_room_for_four_buttons(new_page, visit):
    melds = [(0, "AS 2S 3S 4S 5S"), (0, "KS KH KD"), (1, "4C 5C 6C")]
    game = rummy.from_position("conquian", ["7H 7D 7S", "AD 2H"], discard="7C", melds=melds)
    page = visit(set_out(new_page(phone=True), game), "?pace=instant&lang=de")
    expect(page.locator("#actions [data-button]")).to_have_count(4)
    assert problems_on_each_screen(page) == {}

    dialog = page.get_by_role("dialog")
    page.click("[data-button=rearrange]")
    for card in ("7H", "7D", "7S"):
        dialog.locator(f'[data-card="{card}"]').click()
    dialog.locator(".draft-row[data-invalid] .button").click()
    layout = cards_in(page, "dialog")
    dialog.locator("[value=take]").click()  # twelve cards are one too many
    expect(page.locator("#status")).to_have_attribute("data-mood", "refusal")
    page.click("[data-button=rearrange]")
    expect(dialog.locator("[value=take]")).to_be_enabled()
    assert cards_in(page, "dialog") == layout
