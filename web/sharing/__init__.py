"""What online play and shared deals both need: links, and the check of a shuffle."""
