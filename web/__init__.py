"""The page: a card table for the games of the `rummy` package."""
