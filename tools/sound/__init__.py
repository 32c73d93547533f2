"""Synthesise assets/sounds: `python -m tools.sound` (needs sox)."""
