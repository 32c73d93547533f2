"""How fair and how hard each game is, measured by playing it."""
