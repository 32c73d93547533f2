"""The room around the games: shelf, table set-up, settings, rulebook, replay and kiosk."""
