"""The pictures of Boston Marathon. Build them with `python -m tools.art.marathon`."""
