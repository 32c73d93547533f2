"""Every picture of the Space range."""

from tools.art.ranges import space_field, space_holes, space_things


def build() -> None:
    for builder in (space_field, space_holes, space_things):
        builder.build()
