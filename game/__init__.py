"""Rumpus Room: three lost board games, revived from their printed rules.

`main` is the whole public Python surface. Every other name in the package is private.
"""

from game.cli.main import main

__all__ = ["main"]
