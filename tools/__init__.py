"""The steps behind `build.py`. Building and serving need nothing but the standard library."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    """A step failed. The message names the cause and what to do about it."""
