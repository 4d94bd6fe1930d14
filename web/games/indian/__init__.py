"""The table for Indian 13-card rummy."""
