"""Your record and your data: statistics, history, luck, the score pad, export and import."""
