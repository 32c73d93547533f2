"""Boston Marathon."""
