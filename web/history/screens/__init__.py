"""The history's dialogs: the only part of it that touches the page."""
