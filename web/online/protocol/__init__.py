"""The conversation between a host and its guests. Plain Python: no browser, clock or network of its own."""
