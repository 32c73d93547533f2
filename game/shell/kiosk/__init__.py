"""Unattended operation, for a museum's touch screen."""
