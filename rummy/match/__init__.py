"""A match: hand after hand, how one starts, and its record."""
