"""One hand: its moves and events, where the cards lie, and what a seat sees of them."""
