"""Rommé."""
