"""Builds scripts and style sheets for the oldest browsers, with esbuild and Lightning CSS under Node.

What comes out is ASCII, so it reads the same on a page in any encoding.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools import ROOT, cache, commands, node, npm, pins

# Pyodide sets the first two, and `:has()` the last. web/boot/support.js turns older ones away.
OLDEST = {"Safari": "16.4", "Chrome": "112", "Firefox": "121"}

# Each of these becomes one classic script, with all that it imports.
SCRIPTS = (
    "web/boot/boot.js",
    "web/boot/rescue.js",
    "web/boot/worker.js",
    "web/embed/host/element.js",
    "web/embed/host/frame.js",
)
WORDS = "web/**/*.words.json"
DRIVER = ROOT / "tools/bundler.mjs"


def own() -> dict[str, bytes]:
    """Each of `SCRIPTS` and each style sheet, built, by the path of its source."""
    files = sorted([*ROOT.glob("web/**/*.js"), *ROOT.glob("web/**/*.css")])
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    sources |= {file.relative_to(ROOT).as_posix(): in_every_language(file) for file in ROOT.glob(WORDS)}
    return bundles(sources, [*SCRIPTS, *(path for path in sources if path.endswith(".css"))])


def in_every_language(words: Path) -> str:
    """What a script gets when it imports a file of English words: a copy under each language's code."""
    english = json.loads(words.read_bytes())
    found = {"en": english}
    for catalogue in sorted(ROOT.glob("web/i18n/compiled/*.json")):
        messages = json.loads(catalogue.read_bytes())["messages"]
        found[catalogue.stem] = {name: messages.get(text, text) for name, text in english.items()}
    return json.dumps(found)


def bundles(sources: Mapping[str, str], entries: Sequence[str]) -> dict[str, bytes]:
    """The entries, each joined with what it imports from `sources`."""
    return _run({"sources": sources, "entries": entries})


def libraries(scripts: Mapping[str, bytes]) -> dict[str, bytes]:
    """Scripts that stand alone already. They keep their names, imports, exports and licence comments."""
    return _run({"libraries": {name: script.decode() for name, script in scripts.items()}})


def _run(job: Mapping[str, object]) -> dict[str, bytes]:
    text = json.dumps({**job, "oldest": OLDEST}, sort_keys=True)
    tools = (pins.ESBUILD, pins.LIGHTNING_CSS)

    def make() -> bytes:
        # Optimising the tools' WebAssembly would take several times as long as the job.
        command = (node.executable(), "--liftoff-only", DRIVER)
        failure = "Could not build the scripts and styles:"
        return commands.output(*command, *map(npm.package, tools), given=text, failure=failure).encode()

    built = cache.remember(f"bundles/{cache.digest(repr(tools), DRIVER.read_bytes(), text)}", make)
    return {name: content.encode() for name, content in json.loads(built).items()}
