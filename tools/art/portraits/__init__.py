"""The round portraits of the players."""
