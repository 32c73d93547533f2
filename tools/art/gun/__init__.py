"""The ray gun range's pictures. Build them with `python -m tools.art.gun`."""
