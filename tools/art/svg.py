"""Reads SVG drawings, and packs them into CSS."""

import re
from pathlib import Path
from urllib.parse import quote

DRAWINGS = Path(__file__).parent


def drawing(path: str) -> str:
    """The shapes in one of this folder's SVG files, without the `<svg>` around them."""
    text = (DRAWINGS / path).read_text(encoding="utf-8")
    return re.sub(r"</?svg[^>]*>|<title>.*?</title>|<!--.*?-->", "", text, flags=re.DOTALL)


def css_url(shapes: str, width: int, height: int) -> str:
    """Shapes as a CSS image. A `data:` URL needs no request, so no card is ever seen half drawn."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
    compact = re.sub(r">\s+<", "><", " ".join(svg.split())).replace('"', "'")
    return 'url("data:image/svg+xml,' + quote(compact, safe=" '=:/,()<>") + '")'


def rule(selector: str, name: str, value: str) -> str:
    """A CSS rule with one declaration."""
    return f"{selector} {{\n  {name}: {value};\n}}\n"
