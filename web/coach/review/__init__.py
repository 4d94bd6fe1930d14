"""The review of a finished hand, on the table itself."""
