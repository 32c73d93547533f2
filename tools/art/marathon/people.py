"""The six runners and the crowd that follows them: one jointed figure, dressed six ways."""

import math
import re
from dataclasses import dataclass, replace

from game.marathon.screen.art import CROWD_FRAMES, RUN_FRAMES
from tools.art.marathon.cast import EXTRA, RUNNERS, Runner, inked
from tools.art.marathon.inks import BRICK, SKINS, WHITE, shade
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    Point,
    circle,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    save,
    save_centred,
    stroke,
    through,
)


@dataclass(frozen=True)
class Pose:
    """Angles from straight down, forwards positive: (upper, lower) for the far and near limb."""

    legs: tuple[Point, Point]
    arms: tuple[Point, Point]
    lean: float = 0
    lift: float = 0


_STRIDE = ((38, 16), (14, -16), (-26, -46), (-30, -100), (14, -88), (56, -22))
_SWING = ((-52, 22), (-14, 72), (30, 122), (42, 135), (6, 96), (-42, 40))
STAND = Pose(((14, 6), (-10, -14)), ((34, 112), (-62, 18)), lean=4)
CHEER = Pose(((16, 8), (-14, -12)), ((108, 132), (-106, -130)))


def stride(frame: int) -> Pose:
    other = (frame + RUN_FRAMES // 2) % RUN_FRAMES
    legs, arms = (_STRIDE[other], _STRIDE[frame]), (_SWING[other], _SWING[frame])
    return Pose(legs, arms, lean=11, lift=(3, 0, 4)[frame % 3])


def _reach(start: Point, length: float, angle: float) -> Point:
    return polar(*start, length, 90 - angle)


def _limb(joints: list[Point], ink: str, width: float) -> str:
    return stroke(through(joints), NAVY, width + 2.8) + stroke(through(joints), ink, width)


def _leg(who: Runner, hip: Point, angles: Point, dim: float) -> str:
    upper, lower = angles
    width = 3.6 + who.girth * 0.36
    knee = _reach(hip, who.leg, upper)
    ankle = _reach(knee, who.leg, lower)
    sock = through([_reach(knee, who.leg * (0.2 if who.striped_socks else 0.68), lower), ankle])
    stripes = stroke(sock, VERMILION, width, stroke_dasharray="3 3", stroke_linecap="butt")
    shoe = inked("M-4.5-2H3Q6 1 11 2Q13 6 10 6H-4.5Z", shade(who.shirt, dim)) + stroke(
        "M-3.6 4.6H10.4", WHITE, 1.4
    )
    cuff = inked(
        f"M{-width * 0.85:.1f}-3H{width * 0.85:.1f}V{who.leg * 0.5:.1f}H{-width * 0.85:.1f}Z",
        shade(who.shorts, dim),
    )
    return "".join(
        [
            _limb([hip, knee, ankle], mix(who.skin, BRICK, dim), width),
            stroke(sock, shade(WHITE, dim), width, stroke_linecap="butt"),
            stripes if who.striped_socks else "",
            place(*ankle, shoe, turn=-lower if abs(lower) > 20 else 0),
            place(*hip, cuff, stroke(f"M0-1V{who.leg * 0.45:.1f}", who.trim, 1.6), turn=-upper),
        ]
    )


def _arm(who: Runner, shoulder: Point, angles: Point, dim: float) -> str:
    length, width = who.trunk * 0.55, 2.8 + who.girth * 0.28
    elbow = _reach(shoulder, length, angles[0])
    hand = _reach(elbow, length, angles[1])
    cloth = (who.shirt, width + 1.6) if who.sleeves else (who.skin, width)
    fist = circle(*hand, 3.6, mix(who.skin, BRICK, dim), stroke=NAVY, stroke_width=1.3)
    return _limb([shoulder, elbow, hand], mix(cloth[0], BRICK, dim), cloth[1]) + fist


def _trunk(who: Runner) -> str:
    wide, tall = who.girth, who.trunk
    belly = wide * (1.5 if wide > 11 else 1.15)
    vest = (
        f"M{-wide} 0Q{-wide - 1} {-tall / 2} {-wide + 1} {3 - tall}"
        f"Q0 {-tall - 4} {wide - 2} {2 - tall}Q{belly + 2} {-tall / 2} {wide} 0Q0 2 {-wide} 0Z"
    )
    letter = stroke(f"M1 {-tall * 0.68}v7a3.2 3.2 0 0 0 6.4 0v-7", WHITE, 2.2)
    bib = path(
        f"M{wide - 8} {-tall * 0.62}h8.5v9h-8.5z", WHITE if who.shirt != WHITE else MUSTARD
    ) + stroke(f"M{wide - 6} {-tall * 0.62 + 2.5}h4l-2.5 4.5", NAVY, 1.2)
    return "".join(
        [
            _limb([(0, -tall), (1, -tall - 6)], who.skin, 6),
            inked(vest, who.shirt),
            stroke(f"M{1.6 - wide} -4H{wide - 1}", who.trim, 2.4),
            letter if who.sleeves else bib,
        ]
    )


def head(who: Runner, bounce: float = 0) -> str:
    tail = place(
        -12, -9, inked("M0 0C-8-10-20-4-17 8Q-16 15-22 19C-6 19-8 6 0 3Z", MUSTARD), turn=bounce
    )
    return "".join(
        [
            tail if who.ponytail else who.behind,
            inked("M-11 0C-12-16 11-16 11.5-3L15 2.5L11.6 4C11 16-10 15-11 0Z", who.skin),
            circle(3.5, 4, 2.8, mix(who.skin, VERMILION, 0.3)),
            ellipse(6.6, -1.8, 2.3, 2.3, WHITE),
            circle(7.3, -1.8, 1.6, NAVY),
            stroke("M5 6.5Q7.5 9 10.4 7", shade(BRICK), 1.3),
            who.front,
        ]
    )


def figure(who: Runner, pose: Pose) -> str:
    """A runner who faces right, with the ground at the origin."""
    drop = max(sum(who.leg * math.cos(math.radians(a)) for a in leg) for leg in pose.legs)
    hip = (0.0, -drop - 6 - pose.lift)
    shoulder = _reach(hip, who.trunk - 5, 180 - pose.lean)
    neck = _reach(hip, who.trunk + 14, 180 - pose.lean)
    return "".join(
        [
            _arm(who, shoulder, pose.arms[0], 0.16),
            _leg(who, hip, pose.legs[0], 0.16),
            _leg(who, hip, pose.legs[1], 0),
            place(*hip, _trunk(who), turn=pose.lean),
            place(*neck, head(who, pose.lean * 2 + pose.lift * 5), scale=1.12),
            _arm(who, shoulder, pose.arms[1], 0),
        ]
    )


def _edge(picture: str, width: float, ink: str) -> str:
    """The picture's silhouette, grown by half of `width` all round."""
    bare = re.sub(
        r' (fill|stroke|stroke-dasharray|stroke-line\w+|opacity)="(?!none)[^"]*"', "", picture
    )
    bare = re.sub(
        r'stroke-width="([\d.]+)"', lambda old: f'stroke-width="{float(old[1]) + width:g}"', bare
    )
    return group(
        bare,
        fill=ink,
        stroke=ink,
        stroke_width=width,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def haloed(picture: str, width: float = 5) -> str:
    return _edge(picture, width, WHITE) + picture


def die_cut(picture: str) -> str:
    """A playing piece: a paper-white edge, and a dark line round that."""
    return _edge(picture, 10.5, NAVY) + haloed(picture, 7)


def rimmed(picture: str, ink: str) -> str:
    """A playing piece whose edge is a band of bright ink."""
    return _edge(picture, 17, NAVY) + _edge(picture, 12, ink) + _edge(picture, 2, NAVY) + picture


def portrait(who: Runner) -> str:
    """Head and shoulders, within a circle of radius 50 about the origin."""
    return "".join(
        [
            circle(0, 0, 48, CREAM),
            _limb([(-2, 10), (-2, 28)], who.skin, 15),
            inked("M-31 37Q-26 24-12 23Q-2 33 8 23Q25 24 31 37A48 48 0 0 1-31 37Z", who.shirt, 2),
            place(2, 1, head(who, -22), scale=1.5),
        ]
    )


def pack() -> str:
    """A hundred runners, as three."""
    trio = (
        (-19, -3, 1, SKINS[3], MUSTARD),
        (19, -3, 3, SKINS[0], VERMILION),
        (0, 2, 5, SKINS[1], WHITE),
    )
    return "".join(
        place(
            x,
            y,
            figure(replace(EXTRA, skin=skin, shirt=shirt, shorts=TEAL), stride(frame)),
            scale=0.72,
        )
        for x, y, frame, skin, shirt in trio
    )


def token() -> str:
    """The same hundred in flat inks, bold enough to be counted at a glance."""
    limbs = "M3-14L16-3L13 13M0-13L-7 1L-21 3M8-33L16-24L26-31M5-34L-7-33L-12-23"
    trio = ((29, 60, TEAL), (64, 60, MUSTARD), (46, 70, VERMILION))
    return "".join(
        place(
            x,
            y,
            haloed(
                stroke(limbs, ink, 6.5) + stroke("M7-32L2-15", ink, 12) + circle(11, -47, 7.5, ink),
                4,
            ),
        )
        for x, y, ink in trio
    )


def followers(frame: int) -> str:
    """Two of the crowd."""
    pair = ((27, 57, SKINS[2], 1), (45, 62, SKINS[0], 4))
    return "".join(
        place(
            x,
            y,
            figure(replace(EXTRA, skin=skin), stride((step + 3 * frame) % RUN_FRAMES)),
            scale=0.5,
        )
        for x, y, skin, step in pair
    )


def gatecrasher() -> str:
    """An Unofficial Entry, poorly disguised as a reporter."""
    hat = inked("M-12-7L-10-21Q0-17 9-21L11-7Z", mix(WALNUT, CREAM, 0.45)) + stroke(
        "M-11-10H10", VERMILION, 3
    )
    card = inked("M-7-20L0-21L1-11L-6-10Z", WHITE, 1)
    shades = path("M0-4H14V0Q11 4 8 0Q3 5 0 0Z", NAVY) + stroke("M-9-3H1", NAVY, 1.5)
    disguise = replace(
        EXTRA, front=hat + card + _limb([(-17, -6), (17, -7)], mix(WALNUT, CREAM, 0.45), 2) + shades
    )
    vest = inked("M-16 30Q-16 13-5 12H5Q16 13 16 30Z", WHITE) + stroke(
        "M-13 22H13", VERMILION, 4, stroke_linecap="butt"
    )
    return vest + head(disguise)


def build() -> None:
    for n, who in enumerate(RUNNERS):
        poses = {"stand": STAND, "cheer": CHEER} | {
            f"run{frame}": stride(frame) for frame in range(RUN_FRAMES)
        }
        for name, pose in poses.items():
            save(
                f"marathon/art/runners/{n}_{name}",
                120,
                150,
                place(60, 142, die_cut(figure(who, pose))),
            )
            # White, for the scene to print in the player's own ink.
            aura = _edge(figure(who, pose), 22, "#ffffff")
            save(f"marathon/art/runners/{n}_{name}_aura", 144, 174, place(72, 154, aura))
        save_centred(f"marathon/art/runners/{n}_face", 100, 100, portrait(who))
    for frame in range(CROWD_FRAMES):
        save(f"marathon/art/followers_{frame}", 72, 68, followers(frame))
        save(f"marathon/art/followers_{frame}_aura", 72, 68, _edge(followers(frame), 12, "#ffffff"))
    save("marathon/art/token", 96, 90, token())
    save("marathon/art/entry", 44, 58, place(22, 26, haloed(gatecrasher(), 3)))
