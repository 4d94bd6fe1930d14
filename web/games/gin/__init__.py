"""The table for Gin."""
