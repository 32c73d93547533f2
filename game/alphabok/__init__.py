"""AlphaBok, a word solitaire."""
