"""The gun's screens: the close-up that a game embeds, and the practice range."""
