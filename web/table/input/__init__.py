"""Turns taps, drags and keys into the table's actions."""
