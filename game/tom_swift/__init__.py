"""Tom Swift (Parker Brothers, 1966)."""
