"""Why data cannot be used: it is damaged, or a later version of the page wrote it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rummy.errors import NewerRecordError, RummyError, UnknownRuleError
from rummy.messages import N_

BAD_FIELD = N_("This data is damaged: “{field}” is missing or wrong.")
NEWER = N_("This was made by a newer version of Rummy. Reload the page to update.")


class DataError(RummyError):
    """Data that cannot be used. Nothing was changed."""


class DamagedDataError(DataError):
    """Data that is not what it should be. A player is told the field, and a programmer the cause too."""

    def __init__(self, cause: str, field: str = "JSON") -> None:
        super().__init__(BAD_FIELD, field=field)
        self.cause = cause

    def __str__(self) -> str:
        return f"{super().__str__()} ({self.cause})"


class NewerDataError(DataError):
    """Data from a later version of the page. It is not damaged: leave it alone."""

    def __init__(self) -> None:
        super().__init__(NEWER)


def require(holds: object, otherwise: str, field: str = "JSON") -> None:
    if not holds:
        raise DamagedDataError(otherwise, field)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Take any refusal for damage to this field, unless it is of a rule that a later version may have."""
    try:
        yield
    except (NewerDataError, NewerRecordError, UnknownRuleError) as error:
        raise NewerDataError from error
    except RummyError as error:
        cause = error.cause if isinstance(error, DamagedDataError) else str(error)
        raise DamagedDataError(cause, field) from error
