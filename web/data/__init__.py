"""How data is written, checked and kept, and the player's settings."""
