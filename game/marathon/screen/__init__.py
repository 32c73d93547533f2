"""Boston Marathon on the screen."""
