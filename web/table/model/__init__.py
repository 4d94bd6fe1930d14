"""What the table knows, offers and says. Plain Python, which tests run without a browser."""
