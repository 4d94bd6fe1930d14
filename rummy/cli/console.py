"""The standard streams: plain letters where a console lacks a sign, and remarks beside the output."""

import codecs
import io
import sys

_PLAIN = dict(zip("♠♥♦♣“”–×é", 'SHDC""-xe', strict=True)) | {"…": "...", "±": "+/-"}


def _in_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1


def prepare() -> None:
    """A console that has no suit symbols, or sends stray bytes, must not end a game."""
    codecs.register_error("rummy-letters", _in_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rummy-letters")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")


def remark(text: object) -> None:
    print(f"rummy: {text}", file=sys.stderr)
