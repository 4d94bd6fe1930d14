"""The coach: hints, guided hands, the review of a finished hand, and the tracker of cards seen.

Every judgement here is the expert bot's, made from one seat's view.
"""
