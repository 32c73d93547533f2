"""The window, input, drawing, widgets, animation and sound that every game shares."""
