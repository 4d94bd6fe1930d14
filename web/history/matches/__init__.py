"""The matches that the player has played, as storage keeps them."""
