"""How well the player plays: judging finished hands, and what the verdicts add up to."""
