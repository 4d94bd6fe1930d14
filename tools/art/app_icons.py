"""Renders the app's icon as the PNG files that home screens need. This takes Playwright and a Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

# A file's size, and the part of the drawing that it shows. The system cuts its own shape out of the last two,
# so their felt runs to the edges, and a maskable icon keeps the cards inside the middle 80%.
ROUNDED = {"icon-192.png": (192, "0 0 512 512"), "icon-512.png": (512, "0 0 512 512")}
SQUARE = {"icon-180.png": (180, "0 0 512 512"), "icon-maskable-512.png": (512, "-64 -64 640 640")}


def render_app_icons(folder: Path) -> None:
    """Write the PNG files beside `icon.svg`."""
    svg = (folder / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (size, view) in (ROUNDED | SQUARE).items():
            felt = "#17684a" if name in SQUARE else "none"
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin:0;background:{felt}">' + svg.replace("0 0 512 512", view))
            page.screenshot(path=folder / name, omit_background=True)
        browser.close()
