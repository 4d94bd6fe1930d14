"""Assembles the static site, and writes it to a folder.

Every file under assets/ carries the hash of its content in its name, and index.html lists those names.
A page can therefore never load a file of another build.
"""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

from tools import ROOT, BuildError, bundler, cache, packs, page, runtime

Files = dict[str, bytes]

ICONS = ROOT / "web/art/app"


def assets(speed_edits: bool) -> Files:
    """What the boot script and the loader ask for, by the name that they ask with."""
    interpreter = ROOT / page.pyscript_config()["interpreter"]
    files = runtime.files(speed_edits) | {"interpreter.js": interpreter.read_bytes()}
    scripts = bundler.libraries({name: content for name, content in files.items() if name.endswith(".js")})
    # By this mark, and the style sheet's below, web/boot/files.js knows that a file came whole.
    marked = {name: code + f';globalThis["end of {name}"]=true;\n'.encode() for name, code in scripts.items()}
    return files | marked | packs.build(page.linked_styles(), speed_edits)


def boot_script() -> bytes:
    return bundler.own()["web/boot/boot.js"]


def notices() -> Files:
    """The licences, which go wherever the game goes."""
    paths = [ROOT / "LICENSE", ROOT / "THIRD_PARTY.md", *sorted(ROOT.glob("licenses/*.txt"))]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def describe(files: Files, signal: str | None) -> dict[str, object]:
    """The facts of a build that the page can read. The version changes with anything that it holds."""
    facts = {
        "signal": signal,
        "oldest": bundler.OLDEST,
        "pyscript": page.pyscript_config(),
        "pyodide": runtime.pyodide_info(),
    }
    contents = (files[name] for name in sorted(files))
    return facts | {"version": cache.digest(page.source(), repr((facts, page.POLICY)), *contents)[:12]}


def build(signal: str | None = None, speed_edits: bool = True, url: str | None = None) -> Files:
    """The whole site, by path. index.html and the service worker come last, as they should be uploaded.

    With its `url`, the picture for a link's preview has the whole address that some chat apps ask for.
    """
    named = assets(speed_edits) | {
        "boot.js": boot_script(),
        "rescue.js": bundler.own()["web/boot/rescue.js"],
        "style.css": page.first_paint_css() + b":root{--end-of-styles:1}\n",
    }
    paths = {name: _hashed(name, content) for name, content in named.items()}
    files = {paths[name]: content for name, content in named.items()} | notices() | _fixed_addresses()
    worker = bundler.own()["web/boot/worker.js"]
    facts = describe(files | {"sw.js": worker}, signal)
    head = [
        page.policy("'self'", "'self'", signal),
        f'<link id="boot-styles" rel="stylesheet" href="{paths["style.css"]}">',
        page.data_block(facts | {"files": {name: [paths[name], len(named[name])] for name in named}}),
        f'<script id="boot-script" src="{paths["boot.js"]}" defer></script>',
        f'<script src="{paths["rescue.js"]}" defer></script>',
        f'<meta property="og:image" content="{escape(url or "")}icons/icon-512.png">',
        '<link rel="icon" href="icons/icon.svg">',
        '<link rel="apple-touch-icon" href="icons/icon-180.png">',
        '<link rel="manifest" href="app.webmanifest">',
    ]
    # A host may refuse to serve a file called LICENSE, or add to a page. Neither is needed to play.
    needed = [path for path in files if path.startswith(("assets/", "icons/", "app."))]
    kept = {"version": facts["version"], "files": {path: page.integrity(files[path]) for path in needed}}
    worker = f"const BUILD = {json.dumps(kept, indent=2, sort_keys=True)};\n\n".encode() + worker
    return files | {"index.html": page.render(head, []), "sw.js": worker}


def write(files: Mapping[str, bytes], out: Path) -> None:
    """Make `out` hold this build. Only an earlier build's assets are ever deleted."""
    if out.resolve() == ROOT or any(out.resolve().is_relative_to(ROOT / name) for name in ("web", "rummy")):
        raise BuildError(f"{out} holds the sources. Choose another folder for the site.")
    earlier = [path for path in out.glob("assets/*." + "[0-9a-f]" * 10 + ".*") if path.is_file()]
    for name, content in files.items():
        path = out / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for path in earlier:
        if path.relative_to(out).as_posix() not in files:
            path.unlink()


def _fixed_addresses() -> Files:
    """Files that others link to, whose names must therefore never change."""
    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted(ICONS.glob("icon*"))}
    built = bundler.own()
    return icons | {
        "app.webmanifest": (ROOT / "web/boot/app.webmanifest").read_bytes(),
        "embed.html": (ROOT / "web/embed/host/embed.html").read_bytes(),
        "embed-frame.js": built["web/embed/host/frame.js"],
        "embed.js": built["web/embed/host/element.js"],
    }


def _hashed(name: str, content: bytes) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}.{cache.digest(content)[:10]}.{suffix}"
