"""Lists the page's languages, and picks one for a player."""

from collections.abc import Iterable

# Each language under its own name, so that a player can find it whatever the page speaks now.
LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "hi": "हिन्दी"}


def choose_language(wishes: Iterable[str | None]) -> str:
    """The first wish that the page can meet: give the URL's, the setting, then the browser's list."""
    for wish in wishes:
        code = (wish or "").strip().lower().replace("_", "-").partition("-")[0]
        if code in LANGUAGES:
            return code
    return "en"
