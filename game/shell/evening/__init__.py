"""An evening of games: its set-up, its scoreboard and its ceremony."""
