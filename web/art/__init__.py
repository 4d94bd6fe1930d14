"""Names the pictures that a player can choose between. The style sheets in this folder draw them."""

from rummy.messages import N_

BACKS = {"red": N_("Red"), "blue": N_("Blue"), "green": N_("Green"), "plum": N_("Plum")}

AVATARS = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "bear": N_("Bear"),
    "cat": N_("Cat"),
    "panda": N_("Panda"),
    "frog": N_("Frog"),
    "rabbit": N_("Rabbit"),
    "lion": N_("Lion"),
}
