"""Rommé and Contract on a phone, by taps, to the end of a hand. The pace is normal, so cards fly."""

from playwright.sync_api import expect

import rummy
from tests.browser.players import Tapper, cards_in, double_tap, drag, saved_game, set_out, wait_for_turn


def has_flown(card):
    return card.evaluate("card => card.style.getPropertyValue('--from')")


def test_romme_with_an_opening_and_a_swap(new_page, visit):
    game = rummy.from_position(
        "romme",
        ["7C 8C 9C KS KD QH 8H 2D", "3C 9D"],
        stock="KC 4D 5D",
        discard="AS",
        melds=[(1, "7H JK 9H TH JH")],
        joker_value=25,
    )
    page = visit(set_out(new_page(phone=True), game))
    player, gauge = Tapper(page, touch=True), page.locator("#gauge strong")
    expect(page.locator("#game-goal")).to_have_text("Hand 1 of 6 · Lowest wins")
    expect(page.locator("#seats .seat-badge")).to_have_text("✓ Opened")
    page.tap("#title-button")
    expect(page.locator("dialog li")).to_have_text(["Cost of a joker: 25"])
    player.press(player.button("Close"))

    expect(gauge).to_have_text("24 of 40")
    player.make("draw stock")
    expect(gauge).to_have_text("54 of 40")
    player.press(player.button("Lay down"))
    assert has_flown(player.meld(2).locator(".card").first)
    assert has_flown(player.meld(3).locator(".card").first)

    joker = player.meld(1).locator("[data-card=JK]").bounding_box()
    drag(page, player.card("8H"), (joker["x"] + 6, joker["y"] + 12), touch=True)
    expect(page.locator("#status")).to_contain_text("You owe the joker.")
    assert has_flown(page.locator("#hand [data-card=JK][data-owed]"))
    for move in ("layoff JK on 3", "layoff QH on 1", "discard 2D"):
        player.make(move)
    expect(page.locator("#result-title")).to_contain_text("You go out")
    expect(page.locator("#result tfoot td")).to_have_text(["0", "24"])


def test_contract_with_a_buy_going_down_and_a_swap(new_page, visit):
    game = rummy.from_position(
        "contract",
        ["7S 7H 3C 4C 5C 8D", "2H 9H KC", "2S 9S KH"],
        stock="6C AS QD AH AC 4H 4S 6S 6H",
        discard="7C",
        melds=[(1, "JS JH JC"), (1, "7D JK 9D TD")],
        turn=2,
        contracts="sr,ss",
    )
    game.play("draw stock")
    page = visit(set_out(new_page(phone=True), game))
    player, gauge = Tapper(page, touch=True), page.locator("#gauge")
    expect(page.locator("#game-goal")).to_contain_text("1 set + 1 run")
    expect(page.locator("#status")).to_contain_text("Buy the 7♣?")
    expect(page.locator("[data-turn]")).to_have_attribute("data-seat", "2")
    double_tap(page, player.button("Buy"), touch=True)
    expect(gauge).to_have_text("2 buys 0 of 1 set 0 of 1 run")
    assert len(cards_in(page)) == 8
    assert has_flown(player.card("7C"))

    player.select("7S 7H 7C")
    player.press(player.button("Group"))
    expect(gauge).to_contain_text("1 of 1 set 0 of 1 run")
    wait_for_turn(page)
    player.make("draw stock")
    player.press(player.button("Show how"))
    expect(page.locator(".group-label")).to_have_text(["Set", "Run"])
    player.press(player.button("Go down"))
    expect(page.locator("#own-seat .seat-badge")).to_have_text("✓ Down")
    player.make("discard QD")

    wait_for_turn(page)
    player.make("draw stock")
    player.make("swap 8D on 2")
    player.make("layoff JK on 1")
    player.make(f"discard {saved_game(page).view(0).hand[0]}")
    expect(page.locator("#result-title")).to_have_text("You go out.")
