"""Draws the table's state onto the page."""
