"""Struck objects, filtered noise and a small room: the parts that every sound is made of."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
# (frequency ratio, strength, share of the fundamental's ring time)
Modes = Sequence[tuple[float, float, float]]

WOOD: Modes = [(1, 1, 1), (1.58, 0.6, 0.7), (2.41, 0.42, 0.5), (3.7, 0.25, 0.35), (5.3, 0.12, 0.25)]
GLASS: Modes = [(1, 1, 1), (1.51, 0.45, 0.7), (2.32, 0.3, 0.5), (3.1, 0.12, 0.3)]
MARIMBA: Modes = [(1, 1, 1), (3.98, 0.22, 0.25), (9.2, 0.05, 0.08)]
BELL: Modes = [(1, 1, 1), (2, 0.2, 0.6), (4.01, 0.13, 0.3), (6.9, 0.03, 0.12)]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *levels: float) -> Wave:
    """Evenly spaced levels, eased into one another."""
    at = np.linspace(0, len(levels) - 1, len(clock(seconds)))
    eased = np.floor(at) + np.sin(at % 1 * np.pi / 2) ** 2
    return np.interp(eased, range(len(levels)), levels)


def decay(seconds: float, ring: float, attack: float = 0.0006) -> Wave:
    time = clock(seconds)
    return (1 - np.exp(-time / attack)) * np.exp(-time / ring) * (1 - (time / seconds) ** 4)


def band(wave: Wave, centre: float, octaves: float) -> Wave:
    """A bell-shaped filter. It is circular, so a filtered loop still joins up."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = np.exp(-0.5 * (np.log2(hertz / centre) / octaves) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, centre: float, octaves: float = 1, seed: int = 0) -> Wave:
    chance = np.random.default_rng([round(centre), seed])
    wave = band(chance.normal(size=len(clock(seconds))), centre, octaves)
    return wave / wave.std() / 3


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves, each starting at its own second."""
    starts = [round(at * RATE) for at, _ in parts]
    placed = list(zip(starts, (wave for _, wave in parts), strict=True))
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def strike(modes: Modes, pitch: float, ring: float, attack: float = 0.0004) -> Wave:
    seconds = ring * 6
    time = clock(seconds)
    return sum(
        strength * np.sin(2 * np.pi * pitch * ratio * time) * decay(seconds, ring * share, attack)
        for ratio, strength, share in modes
        if pitch * ratio < 16000
    )


def puff(centre: float, ring: float, attack: float = 0.0005) -> Wave:
    seconds = (ring + attack) * 6
    return noise(seconds, centre, 0.9) * decay(seconds, ring, attack)


def knock(pitch: float, ring: float = 0.012, table: float = 0.4) -> Wave:
    """A piece of wood, the scuff of its contact, and the table answering beneath it."""
    return layer(
        (0, strike(WOOD, pitch, ring)),
        (0, 1.1 * puff(pitch * 2.2, 0.004)),
        (0, table * strike(WOOD, 150 + pitch / 30, 0.026, 0.0015)),
    )


def swish(seconds: float, *centres: float) -> Wave:
    """Air or paper, moving through a row of pitches."""
    turns = np.eye(len(centres))
    swept = sum(
        noise(seconds, centre, 0.6) * curve(seconds, *turn)
        for centre, turn in zip(centres, turns, strict=True)
    )
    return swept * curve(seconds, 0, 1, 0.55, 0)


def voice(pitch: Wave, formants: Sequence[tuple[Wave | float, float, float]]) -> Wave:
    """Harmonics of a moving pitch through resonances of (centre, width, strength)."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(len(pitch))
    for n in range(1, int(5000 / pitch.max()) + 1):
        gain = sum(level / (1 + ((n * pitch - at) / wide) ** 2) for at, wide, level in formants)
        wave += gain * np.sin(n * phase)
    return wave / np.abs(wave).max()


def room(wave: Wave, wet: float = 0.12, ring: float = 0.04) -> Wave:
    echoes = noise(ring * 6, 1100, 1.4) * decay(ring * 6, ring, 0.004)
    size = len(wave) + len(echoes)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size), size)
    return layer((0, wave), (0.008, wet * tail * np.sqrt((wave**2).sum() / (tail**2).sum())))


def mean_loudness(wave: Wave) -> float:
    """The mean strength of the half seconds in which anything plays, weighted as the ear is."""
    heard = band(wave.mean(axis=1), 2000, 3)
    window = RATE // 2
    energy = (heard[: len(heard) // window * window].reshape(-1, window) ** 2).mean(axis=1)
    return float(np.sqrt(energy[energy > energy.max() / 30].mean()))


def encode(target: Path, wave: Wave, quality: int) -> None:
    """Write an Ogg Vorbis file. A stereo wave has two columns."""
    target.parent.mkdir(exist_ok=True)
    source = ["-t", "f32", "-r", str(RATE), "-c", str(wave.ndim), "-"]
    # -R fixes the stream's serial number, so that a rebuild gives the same bytes.
    command = ["sox", "-R", *source, "-C", str(quality), "--comment", "", str(target)]
    subprocess.run(command, input=wave.astype(np.float32).tobytes(), check=True)
