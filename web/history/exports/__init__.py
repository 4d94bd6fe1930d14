"""The file that holds all of a player's data: writing it, reading it, and joining it to what is here."""
