"""Builders of the SVG art under assets/."""
