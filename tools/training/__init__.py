"""The scripts that tune and train the bots."""
