"""Plain stand-ins for the backdrops, for the high-contrast look."""
