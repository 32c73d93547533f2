"""Rumpus Room: three lost board games, revived from their printed rules."""
