"""Synthesise assets/sounds: `python -m tools.build_sounds` (needs sox)."""
