"""Tom Swift on the screen."""
