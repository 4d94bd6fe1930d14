"""Play by link: each turn ends in a link, which the players send to one another. No server is used."""
