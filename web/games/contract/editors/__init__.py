"""Editors for the house rules form, each named after its option."""
