"""Draws the cards, faces and icons into `web/art/`. Run `python -m tools.art` after changing a drawing."""
