"""The pictures in the Tom Swift box."""
