"""The page as a whole: the menu, links, Back, and the games that run on this device."""
