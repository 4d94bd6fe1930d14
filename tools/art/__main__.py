"""Writes the generated files of `web/art/`."""

import argparse
from pathlib import Path

from tools.art.sheets import sheets

ART = Path(__file__).parents[2] / "web" / "art"

parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
parser.add_argument("--app-icons", action="store_true", help="render the PNG icons too (needs a browser)")
if parser.parse_args().app_icons:
    from tools.art.app_icons import render_app_icons

    render_app_icons(ART / "app")
for name, text in sheets().items():
    (ART / name).write_text(text, encoding="utf-8", newline="\n")
