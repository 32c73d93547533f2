"""Level every sound and encode it."""

import numpy as np

from game.engine.files import ASSETS
from tools.sound import music, street, table
from tools.sound.synth import RATE, Wave, band, encode, room

PEAK = 0.7
# Decibels over the loudest tenth of a second. What is heard most often is quietest.
LEVELS = {
    -32: [table.tick, table.spinner_tick, table.step, table.tile_lift],
    -29: [music.aim_tone, music.tilt_tone],
    -28: [table.click, table.back, table.hop, table.card, table.flip, table.swap, table.whoosh],
    -26: [table.tile, table.shuffle, table.token, table.box, table.marble_rumble, street.whistle],
    -25: [table.marble_load, table.marble_peg, table.marble_rail, table.marble_rim],
    -24: [table.dice, table.land, music.turn, music.nope],
    -22: [table.marble_drop, music.chime, music.word, music.setback, street.bus],
    -20: [music.plan, street.bark, street.cheer],
    -18: [music.fanfare],
}


def loudness(wave: Wave) -> float:
    """The strongest tenth of a second, weighted roughly as the ear is."""
    window = RATE // 10
    energy = np.cumsum(band(np.pad(wave, window), 2000, 3) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def trimmed(wave: Wave) -> Wave:
    """Cut off the inaudible tail, and fade both ends so that neither clicks."""
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 600)[-1]
    fade = np.interp(np.arange(end), [0, 16, end - RATE // 100, end - 1], [0, 1, 1, 0])
    # Vorbis smears an attack backwards; a moment of silence gives it room to start from zero.
    return np.pad(wave[:end] * fade, (RATE // 200, 0))


def main() -> None:
    for decibels, sounds in LEVELS.items():
        for sound in sounds:
            wave = sound() if sound is table.marble_rumble else trimmed(room(sound()))
            gain = min(10 ** (decibels / 20) / loudness(wave), PEAK / np.abs(wave).max())
            encode(ASSETS / "sounds" / f"{sound.__name__}.ogg", wave * gain, quality=5)


if __name__ == "__main__":
    main()
