"""The system's clipboard."""

import pygame


def copy(text: str) -> bool:
    """Tells whether the clipboard took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
