"""The dialogs of a game by link, and what it adds to the table."""
