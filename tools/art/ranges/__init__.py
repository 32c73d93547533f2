"""The ray gun's worlds, instruments and arcade. Build them with `python -m tools.art.ranges`."""
