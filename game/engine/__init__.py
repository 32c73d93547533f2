"""What a game is: rules, chance, players, matches and saves. Nothing here draws."""
