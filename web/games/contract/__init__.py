"""Contract Rummy at the table."""
