"""What a player sees of online play: the lobby, the waiting room, chat, and the match at the table."""
