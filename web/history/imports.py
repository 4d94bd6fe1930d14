"""Opens what a player chooses, drops or pastes: an export or a game record, however it was saved."""

import json
import re

import rummy
from rummy.errors import RecordError, RummyError
from rummy.match.record import NOT_A_RECORD
from web.data.errors import DataError
from web.history.exports import archive
from web.history.exports.archive import Archive, IllegalGameError
from web.i18n import N_, _, say

LARGEST_FILE = 10_000_000
"""Bytes."""

TOO_LARGE = N_("This file is larger than 10 MB, which is the limit.")
EMPTY = N_("There is nothing to open: it is empty.")

_FENCE = re.compile(r"^```\w*[ \t\r]*$", re.MULTILINE)
"""Chats and bug trackers put such a line before and after pasted text."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise DataError(TOO_LARGE)


def read(data: bytes | str) -> Archive | rummy.Game:
    """Raises `RummyError` for anything else."""
    check_size(len(data))
    # A letter that cannot be decoded does no harm in a comment, and is refused anywhere else.
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    text = _FENCE.sub("", text)
    if not text.strip():
        raise DataError(EMPTY)
    if text.lstrip().startswith("{"):
        return archive.read(text.replace("\N{NO-BREAK SPACE}", " "))
    try:
        return rummy.loads(text)
    except RecordError as error:
        if error.reason == NOT_A_RECORD:
            return archive.read(text)  # which tells a damaged export from a stranger
        raise


def explain(error: RummyError) -> str:
    """The cause in the player's language, with the line where there is one."""
    if isinstance(error, IllegalGameError):
        return f"{say(error.message)} {explain(error.cause)}"
    if isinstance(error, RecordError):
        return _("Line {line}: {cause}").format(line=error.line, cause=say(error.message))
    return say(error.message)
