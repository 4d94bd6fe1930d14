"""A game as one seat sees it, wherever it runs, and the saves of those that run here."""
