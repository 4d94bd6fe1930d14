"""The skills that the bots of several games share. docs/bots.md says how they fit together."""
