"""Runs the protocol over the network for one table, and keeps it saved. It draws nothing."""
