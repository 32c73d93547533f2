"""The system's clipboard."""

import pygame


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    """Tells whether the clipboard took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
