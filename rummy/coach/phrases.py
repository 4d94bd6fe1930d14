"""What several games' guided hands say. Each shows a move first, and later lets the learner find one."""

from rummy.messages import N_

RUN = N_("Three or more cards in a row of one suit are a run, like {cards}.")
DRAW = N_("Every turn starts with a draw. Tap the stock: the face-down pile.")
DISCARD = N_("A turn ends with a discard. The {cards} matches nothing: tap it, then tap Discard.")
JUST_DRAW = N_("Tap the stock to draw a card.")
JUST_MELD = N_("Tap {cards}, then tap Meld.")
JUST_DISCARD = N_("Tap the {cards}, then tap Discard.")
TAKE_FOR_SET = N_(
    "You may draw the top discard instead. The {cards} gives you three of a rank, a set. Tap it."
)
START_ALONE = N_("Now try by yourself. The top discard is no use to you. How do you start your turn?")
FIND_MELD = N_("Can you find a meld in your hand? Lay it on the table.")
