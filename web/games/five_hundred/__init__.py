"""The table for Rummy 500."""
