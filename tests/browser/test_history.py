"""Your record, the score pad and your data, as a player uses them."""

import json

from playwright.sync_api import expect

import rummy
from tests.browser.players import FILL, Tapper, catch_up, set_out
from tests.history.lives import SAMPLES, played, stored_history
from web.history.matches.ledger import REPLAY

EXPORT = SAMPLES / "export-v1.json"
STORED = "() => ({...localStorage})"
FILL_TO_THE_BRIM = """() => {
    // One value that grows, since a new key needs more room than one move adds to a save.
    for (let size = 2 ** 22, filled = 0; size; ) {
        try { localStorage.otherPage = 'x'.repeat(filled + size); filled += size; } catch { size >>= 1; }
    }
}"""
DROP = """(target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.txt'));
    target.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}"""
TOO_WIDE = """() => [...document.querySelectorAll('.dialog-body, .history-felt, .history .button')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className)"""


def gin_in_hand():
    """One draw and a knock from the end of the match, for 25 and the 55 of the other hand."""
    hands = ["AS 2S 3S 4H 5H 6H 7C 8C 9C KD", "AD 2H 3C 4D 5C 6S 7H 8D 9S TH"]
    return rummy.from_position("gin", hands, stock="TC QS QH JD", discard="2C", scores=[90, 0])


def press(page, *names):
    for name in names:
        control = page.get_by_role("button", name=name, exact=True).last
        control.click()
        catch_up(control.page)


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def choose_file(page, data):
    with page.expect_file_chooser() as asked:
        press(page, "Choose a file")
    asked.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": data})


def test_a_win_counts_once_in_two_tabs_opens_in_the_review_and_moves_to_another_browser(
    page, new_page, visit
):
    visit(set_out(page, gin_in_hand()), "?pace=instant")
    other = visit(page.context.new_page(), "?pace=instant")
    other.get_by_role("radio", name="Gin Rummy").check()
    press(other, "Continue")
    expect(other.locator("#hand [data-card]")).to_have_count(10)
    Tapper(page).make("draw stock")
    Tapper(page).make("knock KD")
    other.wait_for_function("() => 'rummy.history.match.test' in localStorage")
    page.close()
    page = visit(other, "?pace=instant")  # back at the finished table, which tells the history again
    press(page, "Menu", "Your record")
    record = dialog(page, "Your record")
    expect(record.get_by_role("row", name="Gin Rummy").get_by_role("cell")).to_have_text(
        ["1", "1", "1", "80"]
    )
    record.get_by_label("Opponents").first.select_option("expert")
    expect(record).to_contain_text("Play a match, and it shows here.")
    record.get_by_label("Opponents").select_option("casual")
    record.get_by_label("History").check()
    expect(record.get_by_role("listitem")).to_contain_text(["Gin Rummy Won"])
    with page.expect_download() as saved:
        press(record, "Save as a file")
    assert rummy.loads(saved.value.path().read_bytes()).winners == (0,)
    press(record, "Review")
    press(page, "Leave")
    expect(record.get_by_role("button", name="Review")).to_be_focused()
    press(record, "Close")
    press(page, "Menu", "Your data")
    with page.expect_download() as exported:
        press(page, "Export everything")

    elsewhere = visit(new_page(phone=True))
    press(elsewhere, "Menu", "Your data")
    choose_file(elsewhere, exported.value.path().read_text().replace("\n", "\r\n").encode("utf-16"))
    expect(elsewhere.get_by_role("row", name="Matches in your record 1")).to_be_visible()
    press(elsewhere, "Import")
    expect(dialog(elsewhere, "Your data").get_by_role("status")).to_have_text("Imported.")
    for key in ("history.match.", REPLAY):
        assert elsewhere.evaluate(STORED)[f"rummy.{key}test"] == page.evaluate(STORED)[f"rummy.{key}test"]


def test_files_open_by_choice_drop_or_paste_and_bad_ones_change_nothing(new_page, visit):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), "?pace=instant")
    before, record = page.evaluate(STORED), (SAMPLES / "record-v1-gin.txt").read_text()
    page.locator("body").evaluate(DROP, rummy.dumps(played("indian")))
    press(page, "Leave")
    data = dialog(page, "Your data")
    for content, words in (
        (EXPORT.read_bytes()[:2000], "cut off"),
        (b" " * 10_000_001, "larger than 10 MB"),
        (record.encode() + b"meld AS AS AS\n", f"Line {record.count(chr(10)) + 1}: "),
    ):
        choose_file(page, content)
        expect(data.get_by_role("alert")).to_contain_text(words)
    data.evaluate(DROP, EXPORT.read_text())
    press(dialog(page, "Import"), "Cancel")
    assert page.evaluate(STORED) == before

    page.evaluate("text => navigator.clipboard.writeText(text)", EXPORT.read_text())
    page.keyboard.press("ControlOrMeta+V")
    press(dialog(page, "Import"), "Import")
    expect(page.locator("html")).to_have_attribute("data-back", "plum")
    data.get_by_role("textbox").fill(rummy.dumps(gin_in_hand()))
    press(page, "Open", "Play on against bots")
    expect(page.locator("#hand [data-card=KD]")).to_be_visible()
    press(page, "Menu", "Start screen")
    page.get_by_role("radio", name="Rummy 500").check()
    press(page, "Continue")
    expect(page.locator("#hand [data-card]")).to_have_count(14)


def test_the_score_pad_sums_a_match_through_a_reload_a_slip_and_another_tab(new_page, visit):
    page = visit(new_page(phone=True))
    press(page, "Menu", "Score pad")
    pad, totals = dialog(page, "Score pad"), page.locator(".pad-total strong")
    pad.get_by_role("combobox", name="Game").select_option("gin")
    pad.get_by_label("Player 1").fill("<b>Ann</b>")
    press(page, "Start")
    pad.get_by_role("radio", name="Player 2").check()
    expect(pad.get_by_role("radio", name="Player 2")).to_be_focused()
    pad.get_by_role("group", name="<b>Ann</b>", exact=True).get_by_role("spinbutton").fill("92")
    for deadwood, scores in (("11", ["0", "0"]), ("2", ["0", "90"])):  # nobody may knock with 11
        pad.get_by_label("Deadwood", exact=True).fill(deadwood)
        press(page, "Add the hand")
        expect(totals).to_have_text(scores)

    press(visit(page), "Menu", "Score pad", "Undo")
    expect(pad.get_by_label("Deadwood after layoffs")).to_have_value("92")
    pad.get_by_label("Deadwood", exact=True).fill("0")
    page.keyboard.press("Enter")
    expect(totals).to_have_text(["0", "342"])  # 92 and 25 for gin; 200 for the shutout and 25 for the hand
    expect(pad).to_contain_text("Player 2 wins the match!")

    ((key, text),) = [item for item in page.evaluate(STORED).items() if item[0].startswith("rummy.pad.")]
    other = page.context.new_page()
    other.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    other.goto(page.url + "blank")
    other.evaluate(FILL, {key: json.dumps(json.loads(text) | {"hands": []})})
    expect(totals).to_have_text(["0", "0"])


def test_full_storage_costs_the_oldest_replays_with_notice_and_newer_data_stays(page, visit):
    stored = stored_history([played("classic")], 120) | {"rummy.history.match.new": '{"version": 99}'}
    visit(set_out(page, gin_in_hand()), "?pace=instant")
    page.evaluate(FILL, stored)
    page.evaluate(FILL_TO_THE_BRIM)
    Tapper(page).make("draw stock")
    expect(page.locator(".notice")).to_contain_text(["the oldest replays were removed"])
    Tapper(page).make("knock KD")
    page.wait_for_function("() => 'rummy.history.replay.test' in localStorage")
    left = page.evaluate(STORED)
    gone = sorted(stored.keys() - left.keys())
    assert 0 < len(gone) < 120
    assert gone == [f"rummy.{REPLAY}{number:016x}" for number in range(len(gone))]
    assert "knock KD" in left["rummy.save.match.gin.test"]
    press(page, "Menu", "Your record")
    expect(page.locator("[data-slot=played]")).to_have_text("121")
    expect(dialog(page, "Your record")).to_contain_text("from a newer version")


def test_every_screen_fits_a_phone_and_passes_axe_in_every_theme(new_page, visit, axe):
    page = visit(new_page(phone=True), "?pace=instant")

    def check():
        assert page.evaluate(TOO_WIDE) == []
        page.evaluate("document.querySelectorAll('details').forEach(details => { details.open = true; })")
        assert axe(page) == []

    press(page, "Menu", "Your data")
    choose_file(page, EXPORT.read_bytes())
    expect(dialog(page, "Import")).to_be_visible()
    check()
    press(page, "Import")
    expect(page.get_by_text("Imported.")).to_be_visible()
    check()
    press(page, "Close", "Menu", "Your record")
    for name in ("Statistics", "History", "Luck"):
        page.get_by_role("radio", name=name).check()
        check()
    expect(page.get_by_text("From the deals of 4 finished hands.")).to_be_visible()
    press(page, "Close", "Menu", "Score pad")
    expect(page.locator(".pad-total strong")).to_have_text(["17", "27"])
    check()
    press(page, "New pad")
    check()
    press(page, "Delete")
    press(dialog(page, "Delete this score pad?"), "Delete")
    press(page, "Close", "Menu", "Your data", "Delete your record", "Delete")
    press(page, "Close", "Menu", "Your record")
    expect(page.get_by_text("Play a match, and it shows here.")).to_be_visible()
    check()
    left = [key for key in page.evaluate(STORED) if ".history." in key or ".pad." in key]
    assert left == ["rummy.history.erased"]  # no more than which matches not to count again
