"""Starts the page and loads its parts. The JavaScript here is what must run before Python can."""
