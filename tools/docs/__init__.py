"""Builders of the generated parts of the manual."""
