"""The meld solver, which scoring, grouping, hints and bots all share. It is exact unless given a limit."""

from rummy.solver.deadwood import arrange, least_points
from rummy.solver.masks import mask_deadwood, mask_of, min_deadwood

__all__ = ["arrange", "least_points", "mask_deadwood", "mask_of", "min_deadwood"]
