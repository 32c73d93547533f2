"""The background music: four scores, and the means to record them."""
