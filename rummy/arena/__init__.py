"""Pits one bot against another on the same deals, and says how sure the result is."""

from rummy.arena.contest import Contest, Contestant, hold
from rummy.arena.report import Estimate, Report

__all__ = ["Contest", "Contestant", "Estimate", "Player", "Report", "hold"]

Player = Contestant
"""The name under which it was released."""
