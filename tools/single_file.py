"""Writes the whole game as one HTML file that plays from disk, with no network."""

import base64
import html
from pathlib import Path

from tools import packs, page, site


def build(signal: str | None = None, speed_edits: bool = True) -> bytes:
    files = site.assets(speed_edits)
    stored = {name: data if name.endswith(".pack") else packs.gzipped(data) for name, data in files.items()}
    listing = {name: [name, len(content)] for name, content in stored.items()}
    script, css = site.boot_script(), page.first_paint_css()
    facts = site.describe(files | {"boot.js": script, "style.css": css}, signal)
    icon = base64.b64encode((site.ICONS / "icon.svg").read_bytes()).decode()
    head = [
        # The boot script unpacks the runtime's scripts, and can run them only from blob: URLs.
        page.policy(f"'{page.integrity(script)}' blob:", f"'{page.integrity(css)}'", signal),
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
        f"<style>{css.decode()}</style>",
        page.data_block(facts | {"files": listing, "single": True}),
    ]
    tail = [_data(f"file:{name}", base64.b64encode(content).decode()) for name, content in stored.items()]
    tail += [_data(name, html.escape(text.decode())) for name, text in site.notices().items()]
    return page.render(head, [*tail, f"<script>{script.decode()}</script>"])


def write(out: Path, signal: str | None, speed_edits: bool = True) -> Path:
    path = out / "rummy.html"
    content = build(signal, speed_edits)
    out.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def _data(name: str, text: str) -> str:
    return f'<script type="text/plain" id="{name}">{text}</script>'
