"""Building the product for other people's computers, and trying what was built."""
