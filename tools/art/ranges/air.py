"""Every picture of the Air range."""

from tools.art.ranges.air_field import card, field
from tools.art.ranges.air_holes import holes
from tools.art.ranges.air_things import things
from tools.art.ranges.kit import publish


def build() -> None:
    publish("air", field(), card(), holes() | things())
