"""Wood, card and glass."""

import numpy as np

from tools.sound.synth import (
    GLASS,
    WOOD,
    Wave,
    band,
    knock,
    layer,
    noise,
    puff,
    strike,
    swish,
)

RUMBLE_SECONDS = 2


def click() -> Wave:
    return knock(1050, 0.007, 0.15)


def back() -> Wave:
    return layer((0, 0.7 * knock(880, 0.008, 0.1)), (0.055, knock(590, 0.011, 0.2)))


def tick() -> Wave:
    return knock(1750, 0.004, 0)


def hop() -> Wave:
    return knock(720, 0.012, 0.3)


def land() -> Wave:
    return layer((0, knock(440, 0.018, 0.9)), (0.05, 0.22 * knock(520)))


def dice() -> Wave:
    """Two dice, each bouncing sooner and softer until it settles."""
    chance = np.random.default_rng(6)
    bounces = []
    for at, gap, pitch in [(0, 0.135, 1500), (0.042, 0.15, 1850)]:
        for n in range(9):
            force = 0.78**n * chance.uniform(0.7, 1)
            bounces.append((at, force * knock(pitch * chance.uniform(0.8, 1.2), 0.005, 0.45)))
            at += gap * 0.77**n * chance.uniform(0.85, 1.15)
    return layer(*bounces)


def card() -> Wave:
    return layer((0, swish(0.15, 1500, 2600, 3400)), (0.115, 0.9 * puff(900, 0.009)))


def flip() -> Wave:
    return layer(
        (0, 0.6 * puff(3000, 0.004)),
        (0.005, 0.5 * swish(0.1, 2400, 1300)),
        (0.09, 1.3 * puff(1500, 0.008)),
        (0.09, 0.8 * puff(280, 0.016)),
    )


def shuffle() -> Wave:
    """A riffle, the bridge, and two taps to square the pack."""
    chance = np.random.default_rng(52)
    riffle = [
        (
            0.48 * share**0.8 + chance.uniform(0, 0.005),
            (0.35 + 0.65 * np.sin(np.pi * share)) * puff(chance.uniform(1500, 3000), 0.003),
        )
        for share in np.linspace(0, 1, 30)
    ]
    taps = [(at, 0.22 * knock(420, 0.007, 0.8)) for at in (0.76, 0.86)]
    return layer(*riffle, (0.48, 0.4 * swish(0.25, 2600, 1400)), *taps)


def token() -> Wave:
    clinks = [(0, 1, 2090), (0.05, 0.55, 2350), (0.082, 0.28, 2090), (0.1, 0.12, 2350)]
    chips = [(at, force * strike(GLASS, pitch, 0.016)) for at, force, pitch in clinks]
    return layer(*chips, (0, 0.5 * knock(800)))


def swap() -> Wave:
    return layer(
        (0, swish(0.18, 1000, 2400)), (0.14, swish(0.18, 2400, 1000)), (0.3, puff(700, 0.01))
    )


def whoosh() -> Wave:
    return swish(0.42, 280, 700, 1300, 500)


def spinner_tick() -> Wave:
    return layer((0, strike(WOOD, 1400, 0.003)), (0, 1.5 * puff(2800, 0.002)))


def step() -> Wave:
    return layer((0, puff(230, 0.016, 0.002)), (0.012, 0.3 * puff(1500, 0.016, 0.004)))


def tile() -> Wave:
    return layer((0, knock(1180, 0.008, 0.55)), (0.021, 0.3 * knock(1420, 0.005, 0)))


def tile_lift() -> Wave:
    return layer((0, 0.5 * knock(1560, 0.005, 0)), (0.004, 0.4 * swish(0.07, 1200, 2200)))


def box() -> Wave:
    """A cardboard lid sliding off, and the hollow thump as it is put down."""
    rub = swish(0.36, 420, 750, 1200)
    catching = 1 + 0.9 * noise(0.36, 55, 0.5)
    return layer(
        (0, 0.6 * rub * catching),
        (0.32, 0.6 * strike(WOOD, 135, 0.03, 0.002)),
        (0.32, puff(450, 0.014)),
    )


def marble_load() -> Wave:
    rattle = [(0, 1), (0.085, 0.5), (0.14, 0.28), (0.175, 0.14)]
    ping = layer((0, strike(GLASS, 2500, 0.012)), (0, 0.6 * strike(GLASS, 790, 0.035)))
    return layer(*[(at, force * ping) for at, force in rattle])


def marble_rumble() -> Wave:
    """Every part repeats in RUMBLE_SECONDS exactly, so the loop has no seam."""
    board = sum(
        level * noise(RUMBLE_SECONDS, pitch, octaves)
        for pitch, octaves, level in [
            (190, 0.4, 1),
            (410, 0.2, 0.7),
            (760, 0.3, 0.4),
            (1900, 0.7, 0.12),
        ]
    )
    grit = band(noise(RUMBLE_SECONDS, 900, 2) ** 5, 1300, 0.8)
    return board * (1 + 0.5 * noise(RUMBLE_SECONDS, 13, 0.5)) + 0.04 * grit / grit.std()


def marble_peg() -> Wave:
    return layer((0, strike(GLASS, 2640, 0.014)), (0, 0.6 * knock(1300, 0.005, 0.15)))


def marble_rail() -> Wave:
    return layer((0, knock(560, 0.013, 0.6)), (0, 0.3 * strike(GLASS, 2900, 0.005)))


def marble_rim() -> Wave:
    """Round the lip of a hole, in quickening touches."""
    touches = [
        (0.3 * (1 - 0.8**n), 0.82**n * strike(GLASS, 1750 + 70 * n, 0.007)) for n in range(9)
    ]
    return layer(*touches, (0, 0.6 * swish(0.3, 500, 800, 1100)))


def marble_drop() -> Wave:
    cup = layer((0, knock(310, 0.028, 0.8)), (0, 0.3 * strike(GLASS, 2300, 0.008)))
    bounces = [(0.04, 1), (0.16, 0.45), (0.24, 0.22), (0.29, 0.1), (0.32, 0.05)]
    return layer((0, 0.3 * marble_peg()), *[(at, force * cup) for at, force in bounces])
