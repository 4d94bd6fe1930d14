"""Burn Rummy, a game that only the tests play."""
