"""The household's screens: the list of players, and each one's page of records."""
