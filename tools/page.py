"""Builds the page from index.html: tiles, joined styles, a content security policy and the boot script."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from html import escape
from typing import Any

from rummy.rules import registry
from tools import ROOT, BuildError, bundler

MARK = "<!-- boot -->"
TILE = re.compile(r" *<!-- The build repeats this tile.*?-->\n(.*?</label>\n)", re.DOTALL)
STYLE_LINK = re.compile(r'[ \t]*<link rel="stylesheet" href="([^"]+)"\s*/?>\n?')

# docs/hosting.md gives the reason for each line. `script-src` and `style-src` come from the caller.
POLICY = {
    "default-src": "'none'",
    "img-src": "'self' data: blob:",
    "connect-src": "'self' https: wss: http://localhost:* ws://localhost:* http://127.0.0.1:* ws://127.0.0.1:*",
    "manifest-src": "'self'",
    "worker-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def source() -> str:
    """index.html with a tile for each game, so that the tiles paint before Python starts."""
    page = (ROOT / "index.html").read_text("utf-8")
    return TILE.sub(lambda tile: "".join(_tile(tile[1], name) for name in registry.VARIANTS), page)


def _tile(markup: str, name: str) -> str:
    rules, games = registry.rules_type(name), ROOT / "web/games"
    own = games / registry.FOLDERS[name] / "tile.html"
    return markup.format(
        name=name,
        checked=" checked" * (name == registry.VARIANTS[0]),
        picture=(own if own.exists() else games / "tile.html").read_text("utf-8").strip(),
        title=escape(rules.title),
        summary=escape(rules.summary),
    )


def linked_styles() -> list[str]:
    return STYLE_LINK.findall(source())


def first_paint_css() -> bytes:
    built = bundler.own()
    return b"".join(built[path] for path in linked_styles())


def pyscript_config() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))


def policy(scripts: str, style: str, signal: str | None) -> str:
    rules = POLICY | {"script-src": f"{scripts} 'wasm-unsafe-eval'", "style-src": style}
    if signal and (plain := re.match(r"(?:http|ws)://([\w.:-]+)", signal)):
        rules["connect-src"] += f" http://{plain[1]} ws://{plain[1]}"
    content = "; ".join(f"{name} {value}" for name, value in rules.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def data_block(site: Mapping[str, object]) -> str:
    """What the boot script knows of this build. A browser never runs such a block."""
    text = json.dumps(site, sort_keys=True, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="site">{text}</script>'


def render(head: list[str], tail: list[str]) -> bytes:
    html = STYLE_LINK.sub("", source())
    if html.count(MARK) != 1 or html.count("</body>") != 1:
        raise BuildError(f"index.html must hold {MARK} once, in its head, and </body> once.")
    return html.replace(MARK, "\n".join(head)).replace("</body>", "\n".join([*tail, "</body>"])).encode()
