"""Builders of AlphaBok's word lists and ready-made boards, and of the texts to translate."""
