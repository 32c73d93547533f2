"""An easy 1970s groove in C, at a jogger's pace: two verses, a chorus, a breather and a chorus."""

from tools.sound.tunes.score import Instrument, Section, Tune

GUITAR = Instrument(26, 0, pan=0.2, velocity=70)
FLUTE = Instrument(73, -1, pan=0.1, velocity=60)
ELECTRIC_PIANO = Instrument(4, -4, pan=-0.3, velocity=60)
MUTED_GUITAR = Instrument(28, -14, pan=0.55, velocity=58)
STRINGS = Instrument(49, -12, pan=-0.15, octave=1, velocity=50)
BASS = Instrument(33, -5, velocity=72)
DRUMS = Instrument(32, -11, velocity=58, drums=True)
HI_HAT = Instrument(32, -22, velocity=50, drums=True)

VERSE_CHORDS = "Fmaj7 | Em7 | Dm9 | Cmaj9 | Fmaj7 | Em7 Am7 |"
VERSE = """
    . A4 C5 E5 - C5 E5 G5 | - - E5 D5 - B4 - . | . F4 A4 C5 - A4 C5 E5 | - - D5 B4 - G4 - . |
    . A4 C5 E5 - G5 A5 - | G5 - E5 D5 E5 - C5 A4 |"""
HALF_WAY = "- - . A4 C5 D5 F5 E5 | D5 - - - - - . ."
HOME = "F5 E5 - C5 D5 - A4 C5 | - - - - - - . ."
CHORUS_CHORDS = "Am7 | D9 | Fmaj7 | Cmaj9 | Am7 | D9 | Bbmaj7 | Gsus"
CHORUS = """
    E5 - G5 A5 - - G5 A5 | - - F#5 E5 - D5 - . | C5 - E5 G5 - - E5 G5 | - - E5 D5 - B4 - . |
    E5 - G5 A5 - - G5 A5 | - - C6 A5 - F#5 E5 - | F5 - - D5 - - A5 - | G5 - - - - - . ."""
BREATHER = """
    . . A4 C5 D5 - . . | . . B4 D5 E5 - . . | . . A4 C5 D5 - F5 E5 | - - D5 - B4 - . . |
    . . C5 E5 G5 - . . | . . B4 D5 G5 - E5 - | F5 - E5 - C5 - A4 - | D5 - - - - - . ."""

GROOVE = {
    ELECTRIC_PIANO: "X - - (X) . X - - | X - . (X) X - - .",
    BASS: "R - - - . . (R) . R - - . 5 - (8) . | R - - - . . R . R - . (R) 8 - 5 -",
    DRUMS: "36 . 37 (36) 36 . 37 .",
    HI_HAT: "42 (42) 42 (42) 42 (42) 42 (42)",
}
FULL = GROOVE | {MUTED_GUITAR: ". . c (c) . . d . . (c) c . d . (c) ."}

TUNE = Tune(
    tempo=100,
    beats_in_bar=4,
    form=[
        Section(VERSE_CHORDS + "Dm9 | Gsus", GROOVE | {GUITAR: VERSE + HALF_WAY}),
        Section(VERSE_CHORDS + "Dm9 Gsus | C6", FULL | {GUITAR: VERSE + HOME}),
        Section(CHORUS_CHORDS, FULL | {FLUTE: CHORUS}),
        Section(
            "Dm9 | Em7 | Dm9 | G13 | Fmaj7 | Em7 | Dm9 | Gsus",
            GROOVE | {GUITAR: BREATHER, ELECTRIC_PIANO: "X", DRUMS: "36 . . (36) . . 37 ."},
        ),
        Section(CHORUS_CHORDS, FULL | {FLUTE: CHORUS, STRINGS: "X"}),
    ],
)
