"""The Ray Gun Arcade: trick shots, the challenge, free practice and the editor."""
