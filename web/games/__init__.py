"""What each game adds to the page, if anything: `controls.py`, `rules.html` and the picture `tile.html`."""
