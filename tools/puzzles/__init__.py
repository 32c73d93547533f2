"""Making and measuring AlphaBok's ladder and daily puzzles."""
