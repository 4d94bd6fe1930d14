"""The per-user cache of downloads and compiled code. Checkouts and parallel builds may share it."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory


def folder() -> Path:
    if chosen := os.environ.get("RUMMY_CACHE"):
        return Path(chosen).resolve()
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(home) / "rummy-build"


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.hexdigest()[:20]


def entry(name: str, make: Callable[[Path], object]) -> Path:
    """The cached file or folder `name`. If it is missing, `make` creates it at the path it is given.

    The result moves into place in one step, so an interrupted build leaves nothing half made.
    """
    path = folder() / name
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix="partial-", ignore_cleanup_errors=True) as scratch:
        make(made := Path(scratch, "entry"))
        try:
            made.rename(path)
        except OSError:
            if not path.exists():  # Otherwise another build got there first.
                raise
    return path


def remember(name: str, make: Callable[[], bytes]) -> bytes:
    """The cached bytes `name`, from `make` the first time."""
    return entry(name, lambda path: path.write_bytes(make())).read_bytes()
