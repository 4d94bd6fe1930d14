"""Makes this version look like a later one, for as long as a `with` block lasts."""

from contextlib import contextmanager
from unittest.mock import patch

from rummy.rules import registry
from rummy.rules.options import yes_or_no


@contextmanager
def add_option(variant):
    """The game gains the option `mercy`, ahead of its others."""
    kind = registry.rules_type(variant)
    mercy = yes_or_no("mercy", "Mercy", "It changes nothing in the play.", "no")
    registry._rules_of.cache_clear()
    try:
        with patch.object(kind, "known_options", (mercy, *kind.known_options)):
            yield
    finally:
        registry._rules_of.cache_clear()
