"""A match's own course, laid along the poster's road."""

import math

from game.marathon import narration
from game.marathon.course import Course
from game.marathon.screen import art
from game.marathon.screen.road import ROAD
from game.ui.canvas import Canvas
from game.ui.curve import Curve
from game.ui.geometry import TABLE, Box, Point, between
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import MUSTARD, NAVY, SEVENTIES, VERMILION, WHITE

POSTER = art.picture("poster")


class CourseMap:
    def __init__(self, course: Course) -> None:
        self.course = course
        numbers = range(course.finish + 1)
        self.places = [ROAD.at(number / course.finish) for number in numbers]
        self.headings = [ROAD.heading(number / course.finish) for number in numbers]
        self.scale = min(1.0, ROAD.length / course.finish / 76)
        """Spaces shrink to fit a longer course on the road."""
        self.arrow = _arrow(self.places[course.last], self.places[course.arrow_to])
        self.targets = [self._target(number) for number in numbers]
        self._key = ("marathon course", hash(course))

    def _target(self, number: int) -> Target:
        course, side = self.course, 62 * self.scale
        title = narration.space_title(course, number)
        if 0 < number < course.finish:
            title += f" · space {number}, {course.town_at(number)}"
        tip = f"{title}\n{narration.explain_space(course, number)}"
        return Target(
            ("space", number), Box.around(self.places[number], side), tip=tip, radius=side / 2
        )

    def leftwards(self, space: int) -> bool:
        return abs(self.headings[space]) > 90

    def stretch(self, origin: int, space: int) -> list[Point]:
        """The places from one space to another, both included."""
        step = 1 if space >= origin else -1
        return [self.places[number] for number in range(origin, space + step, step)]

    def nearest(self, point: Point) -> int:
        return min(range(len(self.places)), key=lambda n: math.dist(self.places[n], point))

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._key, TABLE, self._paint, opaque=True)

    def _paint(self, canvas: Canvas) -> None:
        course = self.course
        canvas.backdrop(POSTER, TABLE)
        for number in course.crossings:
            zebra = Box.around(self.places[number], 110 * self.scale)
            canvas.picture(art.picture("spaces/crossing"), zebra, turn=self.headings[number])
        self._paint_arrow(canvas)
        for number, place in enumerate(self.places):
            box = Box.around(place, 76 * self.scale)
            if number == course.finish:
                canvas.picture(art.picture("spaces/finish"), box, turn=self.headings[number])
                continue
            space = course.spaces[number]
            kind = "bus_stop" if space.crossing and space.kind == "road" else space.kind
            canvas.picture(art.picture(f"spaces/{kind}"), box)
            if kind == "road" and self.scale > 0.9:
                canvas.text(str(number), Box.around(place, 44, 28), Style(24, WHITE, SEVENTIES))
        for town in course.towns:
            outskirts = range(max(town.first, 1), min(town.first + 3, course.finish))
            flattest = min(outskirts, key=lambda n: abs(math.sin(math.radians(self.headings[n]))))
            x, y = self.places[flattest]
            sign(canvas, town.name, (x, y + 58), NAVY, WHITE)

    def _paint_arrow(self, canvas: Canvas) -> None:
        arrow = self.arrow
        first, last = 30 / arrow.length, 1 - 72 / arrow.length
        points = [arrow.at(first + (last - first) * n / 30) for n in range(31)]
        line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        x, y = points[-1]
        turned = f'transform="translate({x:.1f} {y:.1f}) rotate({arrow.heading(last):.1f})"'
        head = f'<path d="M-2-30L40 0L-2 30Z" {turned} stroke-linejoin="round"'
        band = f'<path d="{line}" fill="none"'
        markup = (
            f'{band} stroke="{WHITE}" stroke-width="34"/>'
            f'{head} fill="{WHITE}" stroke="{WHITE}" stroke-width="8"/>'
            f'{band} stroke="{VERMILION}" stroke-width="26"/>{head} fill="{VERMILION}"/>'
            f'{band} stroke="{MUSTARD}" stroke-width="6" stroke-dasharray="16 10"/>'
        )
        xs, ys = zip(*points, strict=True)
        canvas.shapes(
            markup, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-50)
        )
        sign(canvas, "Not alone?\nBack you go!", arrow.at(0.56), WHITE, art.BAD)


def _arrow(start: Point, end: Point) -> Curve:
    x, y = between(start, end, 0.62)
    return Curve([start, (start[0] - 4, start[1] + 110), (x - 42, y + 10), end])


def sign(canvas: Canvas, words: str, centre: Point, ink: str, fill: str) -> None:
    """A roadside sign. The poster has no room for it to grow with large text."""
    lines = words.count("\n") + 1
    style = Style(18 if canvas.large_text else 22, ink, SEVENTIES)
    box = Box.around(centre, canvas.measure(words, 400, style)[0] + 24, 8 + 26 * lines)
    canvas.plate(box, Finish(fill, 8, ink, 2, shadow=4))
    canvas.text(words, box.inset(8, 2), style)
