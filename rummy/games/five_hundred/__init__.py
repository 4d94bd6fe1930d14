"""Rummy 500."""
