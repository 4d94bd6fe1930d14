"""The runtime is fetched from the machine's own registry, checked against its hash, and cached."""

import base64
import hashlib
import json
import os

import pytest

from tools import BuildError, node, npm, packs
from tools.pins import Pin
from tools.server import serving

FILES = {"package/package.json": b'{"name": "deck", "version": "1.0.0"}', "package/dist/deck.js": b"52"}
ARCHIVE = packs.archive(FILES)
PIN = Pin("deck", "1.0.0", "sha512-" + base64.b64encode(hashlib.sha512(ARCHIVE).digest()).decode())


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A registry on loopback, which the user's .npmrc names. The build's cache is empty."""
    command = node.npm()
    with serving(tmp_path, "/npm/") as server:
        release = {"name": PIN.name, "version": PIN.version, "dist": {"tarball": f"{server.url}deck.tgz"}}
        (tmp_path / PIN.name).write_text(json.dumps({"name": PIN.name, "versions": {PIN.version: release}}))
        (tmp_path / "deck.tgz").write_bytes(ARCHIVE)
        (tmp_path / "npmrc").write_text(f"registry={server.url}\nnoproxy=127.0.0.1\nupdate-notifier=false\n")
        for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
        monkeypatch.setenv("NPM_CONFIG_CACHE", str(tmp_path / "npm-cache"))
        monkeypatch.setenv("RUMMY_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(node, "npm", lambda: command)
        yield server


def test_a_package_comes_from_the_registry_in_npmrc_and_then_from_the_cache(mirror, monkeypatch):
    assert (npm.package(PIN) / "dist/deck.js").read_bytes() == b"52"
    monkeypatch.setattr(node, "npm", lambda: pytest.fail("It was fetched again."))
    assert (npm.package(PIN) / "dist/deck.js").exists()


def test_a_package_that_the_registry_lacks_is_named(mirror):
    (mirror.folder / "deck.tgz").unlink()
    with pytest.raises(BuildError, match=r"(?s)Could not fetch deck 1\.0\.0.*404"):
        npm.package(PIN)


def test_a_package_with_another_hash_is_refused_and_not_cached(mirror):
    (mirror.folder / "deck.tgz").write_bytes(packs.archive(FILES | {"package/dist/deck.js": b"53"}))
    with pytest.raises(BuildError, match="does not match the hash"):
        npm.package(PIN)
    assert list((mirror.folder / "cache/npm").iterdir()) == []
