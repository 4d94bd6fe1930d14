"""The coach on the page: hints, lessons, the review of a hand and the card tracker."""
