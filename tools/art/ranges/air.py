"""Every picture of the Air range."""

from tools.art.ranges import air_field, air_holes, air_things


def build() -> None:
    for builder in (air_field, air_holes, air_things):
        builder.build()
