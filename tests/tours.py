"""Every screen and dialog of the product, and the sizes at which each must look right."""

from importlib import import_module

AREAS = (
    "shell",
    "tom_swift",
    "gun",
    "arcade",
    "editor",
    "marathon",
    "alphabok",
    "puzzles",
    "kiosk",
)
SIZES = ((1024, 600), (1280, 720), (1920, 1080), (3840, 2160))


def tour(area, driver):
    return import_module(f"tests.{area}.screens").tour(driver)
