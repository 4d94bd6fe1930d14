"""The table for Conquian."""
