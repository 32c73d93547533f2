"""Where the shipped boards, art, sounds and words are."""

from pathlib import Path

# The wheel carries the assets inside the package; a checkout keeps them beside it.
_PACKAGE = Path(__file__).parents[1]
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
