"""AlphaBok on the screen."""
