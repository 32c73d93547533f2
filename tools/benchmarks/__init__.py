"""Speed, measured against its limits."""
