"""Marimba and bells, all in C major so that they may overlap."""

from tools.sound.synth import BELL, MARIMBA, Modes, Wave, knock, layer, room, strike

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    return 440 * 2 ** ((SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4)


def play(notes: str, beat: float, ring: float, modes: Modes = MARIMBA) -> Wave:
    """One note to a beat; a dot is a rest."""
    struck = [
        (n * beat, strike(modes, hertz(note), ring, 0.0015))
        for n, note in enumerate(notes.split())
        if note != "."
    ]
    return room(layer(*struck), 0.22, 0.1)


def turn() -> Wave:
    return play("G4 C5", 0.1, 0.09)


def aim_tone() -> Wave:
    """One round note. The game moves it an octave up or down."""
    return strike([(1, 1, 1), (2, 0.12, 0.6)], hertz("C5"), 0.035, 0.008)


def tilt_tone() -> Wave:
    """Two low, reedy pulses, which cannot be taken for the aim's note at any pitch."""
    pulse = strike([(1, 1, 1), (3, 0.45, 0.9), (5, 0.2, 0.7)], hertz("G3"), 0.018, 0.004)
    return layer((0, pulse), (0.07, pulse))


def nope() -> Wave:
    return layer((0, play("E3 C3", 0.1, 0.04)), (0, 0.3 * knock(330)), (0.1, 0.3 * knock(262)))


def chime() -> Wave:
    return play("E5 G5 C6", 0.07, 0.2, BELL)


def word() -> Wave:
    return layer((0, play("C5 E5 G5", 0.06, 0.11)), (0.12, 0.22 * play("G5", 0, 0.2, BELL)))


def setback() -> Wave:
    return play("A4 F4 D4 . A3", 0.11, 0.12)


def plan() -> Wave:
    return layer(
        (0, play("C4 G4 C5 E5", 0.075, 0.16)), (0.3, 0.6 * play("G5 D6 E6", 0.075, 0.28, BELL))
    )


def fanfare() -> Wave:
    beat = 0.115
    tune = "G4 C5 E5 G5 . E5 A5 . F5 B5 . G5"
    end = 12 * beat
    return layer(
        (0, play(tune, beat, 0.12)),
        (0, 0.35 * play(tune, beat, 0.16, BELL)),
        (0, 0.6 * play(". . . C4 . G4 F4 . A4 G4 . D4", beat, 0.14)),
        (end, 0.6 * play("C3 G3 E4 C5", 0.018, 0.38)),
        (end, 0.5 * play("C6 G5 E5", 0.02, 0.42, BELL)),
        (end + 0.25, 0.16 * play("E6 G6 C7", 0.07, 0.25, BELL)),
    )
