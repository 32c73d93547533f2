"""A notation for tunes.

A line is bars parted by `|`, and the words of a bar share its time equally. `-` holds a note and
`.` is a rest. A melody names its notes (`F#5`). An accompaniment names parts of the chord that is
sounding: `R` its root, `5` the fifth, `8` the octave, `a` to `d` its four upper voices, and `X`
all four. A drum is a General MIDI key number. A word in brackets is played softly.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from tools.sound.music import SEMITONES

# The bass note, then four voices that lie close to those of the neighbouring chords.
CHORDS = {
    "Cmaj9": "C2 E3 G3 B3 D4",
    "C6": "C2 E3 G3 A3 D4",
    "C9": "C2 E3 G3 Bb3 D4",
    "Dm9": "D2 F3 A3 C4 E4",
    "D9": "D2 F#3 A3 C4 E4",
    "Ebmaj9": "Eb2 G3 Bb3 D4 F4",
    "Em7": "E2 G3 B3 D4 E4",
    "Fmaj7": "F2 F3 A3 C4 E4",
    "Fm6": "F2 F3 Ab3 C4 D4",
    "G6": "G2 G3 B3 D4 E4",
    "G13": "G1 F3 A3 B3 E4",
    "Gsus": "G1 F3 A3 C4 D4",
    "Gm7": "G1 F3 Bb3 D4 F4",
    "Am7": "A1 E3 G3 C4 E4",
    "A7": "A1 E3 G3 C#4 E4",
    "Bbmaj7": "Bb1 F3 A3 D4 F4",
}


class Instrument(NamedTuple):
    program: int
    """General MIDI, counted from 0. For drums, the kit."""
    decibels: float
    """Its loudness while it plays, beside the others'."""
    pan: float = 0
    octave: int = 0
    velocity: int = 64
    ring: float = 0
    """Beats for which a note sounds on after its written end."""
    drums: bool = False


class Section(NamedTuple):
    chords: str
    lines: dict[Instrument, str]
    """A line that is shorter than the chords repeats."""


class Tune(NamedTuple):
    tempo: float
    beats_in_bar: int
    form: Sequence[Section]
    swing: float = 0.5
    """Where in a beat its second half begins."""

    @property
    def seconds(self) -> float:
        bars = sum(len(bars_of(section.chords)) for section in self.form)
        return bars * self.beats_in_bar * 60 / self.tempo


class Note(NamedTuple):
    instrument: Instrument
    key: int
    start: float
    """In beats from the top of the tune, as is `end`."""
    end: float
    soft: bool
    chord: str


def key_of(name: str) -> int:
    accidental = {"#": 1, "b": -1}.get(name[1], 0)
    return SEMITONES[name[0]] + accidental + 12 * (int(name[-1]) + 1)


def bars_of(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|")]


def voicing(chord: str) -> list[int]:
    return [key_of(name) for name in CHORDS[chord].split()]


def _keys(word: str, chord: str, instrument: Instrument) -> list[int]:
    if word == ".":
        return []
    if instrument.drums:
        return [int(word)]
    root, *voices = voicing(chord)
    parts = {"R": [root], "5": [root + 7], "8": [root + 12], "X": voices}
    parts |= {letter: [voice] for letter, voice in zip("abcd", voices, strict=True)}
    return [key + 12 * instrument.octave for key in parts.get(word) or [key_of(word)]]


def _line(instrument: Instrument, line: str, chords: str, top: int, beats: int) -> Iterator[Note]:
    harmony, written = bars_of(chords), bars_of(line)
    if len(harmony) % len(written):
        raise ValueError(f"{len(written)} bars do not fit {len(harmony)}: {line}")
    held: list[Note] = []
    for bar, (changes, words) in enumerate(zip(harmony, cycle(written))):
        step = beats / len(words)
        for place, word in enumerate(words):
            start = top + bar * beats + place * step
            if word == "-":
                held = [note._replace(end=start + step) for note in held]
                continue
            yield from held
            chord = changes[place * len(changes) // len(words)]
            keys = _keys(word.strip("()"), chord, instrument)
            held = [Note(instrument, key, start, start + step, "(" in word, chord) for key in keys]
    yield from held


def notes_of(tune: Tune) -> Iterator[Note]:
    top = 0
    for section in tune.form:
        for instrument, line in section.lines.items():
            yield from _line(instrument, line, section.chords, top, tune.beats_in_bar)
        top += len(bars_of(section.chords)) * tune.beats_in_bar
