"""The range editor. `parts`, `kinds`, `dials`, `placing`, `draft` and `keeping` need no screen."""
