"""The marathon's dog, bus, whistle and crowd."""

import numpy as np

from tools.sound.synth import (
    RATE,
    Wave,
    clock,
    curve,
    decay,
    layer,
    noise,
    puff,
    room,
    swish,
    voice,
)


def woof(pitch: float, seconds: float) -> Wave:
    """The jaw snaps open and closes: pitch and vowel leap, then sag, over a rough breath."""
    jaw = curve(seconds, 0.1, 1, 0.9, 0.55, 0.2, 0)
    throat = pitch * (0.55 + 0.45 * jaw) * (1 + 0.1 * noise(seconds, 110, 1))
    mouth = [(430 + 400 * jaw, 170, 1), (950 + 600 * jaw, 220, 0.6), (2500, 300, 0.14)]
    growl = 1 + 0.35 * np.sin(np.pi * np.cumsum(throat) / RATE) + 0.8 * noise(seconds, 170, 1)
    breath = jaw * (0.55 * noise(seconds, 900, 0.5) + 0.2 * noise(seconds, 2000, 0.5))
    shout = np.tanh(1.3 * (voice(throat, mouth) * growl + breath))
    loudness = curve(seconds, 0, 1, 0.95, 0.75, 0.45, 0.22, 0.08, 0)
    return layer((0, shout * loudness), (0.005, 0.5 * puff(240, 0.03, 0.008)))


def bark() -> Wave:
    return room(layer((0, woof(470, 0.18)), (0.26, 0.9 * woof(430, 0.21))), 0.25, 0.06)


def toot(seconds: float) -> Wave:
    swell = np.minimum(1, curve(seconds, 0, 4, 4, 4, 0))
    reeds = sum(
        voice(pitch * (0.97 + 0.03 * swell), [(500, 400, 1), (1500, 400, 0.25)])
        for pitch in (329.6, 392)
    )
    return reeds * swell


def bus() -> Wave:
    seconds = 1.4
    firing = curve(seconds, 36, 40, 58, 72, 78) * (1 + 0.05 * noise(seconds, 20))
    engine = voice(firing, [(130, 70, 1), (330, 110, 0.4)]) + 0.25 * noise(seconds, 350)
    return layer(
        (0, 0.45 * toot(0.13)),
        (0.18, 0.45 * toot(0.26)),
        (0.1, engine * curve(seconds, 0, 0.7, 1, 0.5, 0)),
        (0.42, 0.12 * swish(0.3, 4200, 3000)),
    )


def whistle() -> Wave:
    seconds = 0.5
    pea = np.sin(2 * np.pi * np.cumsum(curve(seconds, 26, 36, 36, 30)) / RATE)
    pitch = curve(seconds, 1950, 2100, 2100, 2090, 2080, 1960) + 70 * pea
    tone = np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * (0.7 + 0.3 * pea)
    return (tone + 0.3 * noise(seconds, 2200, 0.4)) * decay(seconds, 1.2, 0.015)


def cheer() -> Wave:
    chance = np.random.default_rng(26)
    crowd = [(0.0, 3 * noise(2.1, 1000, 0.8) * curve(2.1, 0, 1, 0.9, 0.55, 0.2, 0))]
    for n in range(44):
        seconds, build = chance.uniform(0.7, 1.4), chance.uniform(0.85, 1.25)
        pitch = chance.uniform(170, 440) * curve(seconds, 0.8, *chance.uniform(1, 1.2, 2), 0.75)
        pitch *= 1 + 0.05 * noise(seconds, 14, seed=n)
        vowel = [(720 * build, 150, 1), (1350 * build, 200, 0.6), (2700 * build, 300, 0.15)]
        shout = voice(pitch, vowel) * curve(seconds, 0, 1, 0.8, 0.5, 0)
        crowd.append((chance.uniform(0, 0.75) ** 2, 0.6 * shout))
    for at in clock(1.9)[:: RATE // 42]:
        clap = puff(chance.uniform(1000, 2400), 0.006) * chance.uniform(2, 7)
        crowd.append((0.1 + at + chance.uniform(0, 0.04), clap * np.sin(np.pi * at / 1.9)))
    return room(layer(*crowd), 0.7, 0.08)
