"""The form for house rules, and the sets of them that a family names and sends."""
