"""Every picture of the Space range."""

from tools.art.ranges.kit import publish
from tools.art.ranges.space_field import card, field
from tools.art.ranges.space_holes import holes
from tools.art.ranges.space_things import things


def build() -> None:
    publish("space", field(), card(), holes() | things())
