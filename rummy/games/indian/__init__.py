"""Indian 13-card rummy."""
