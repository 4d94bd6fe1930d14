"""Score pads for games with real cards, as storage keeps them."""
