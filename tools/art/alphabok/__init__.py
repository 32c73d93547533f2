"""AlphaBok's tiles, linen and rulebook pictures."""
