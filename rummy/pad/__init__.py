"""A score pad for games with real cards: what it asks after a hand, and the sum of the answers."""
