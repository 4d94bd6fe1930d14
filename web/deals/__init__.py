"""Deals that people play apart: the daily deal, challenges and replays, and a hand's proof."""
