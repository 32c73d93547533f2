"""The Ray Gun Duel: our own game for two to four, in which marbles stay on the table."""
