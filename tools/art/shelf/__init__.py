"""The den, the box lids and the other pictures in assets/shell."""
