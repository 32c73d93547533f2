"""Space-age exotica in D Dorian: a beguine, with a bridge that drifts off into orbit."""

from tools.sound.tunes.score import Instrument, Section, Tune

FLUTE = Instrument(73, -1, pan=0.15, velocity=58)
VIBES = Instrument(11, 0, pan=0.25, ring=0.6)
OCARINA = Instrument(79, -2, velocity=56)
CELESTA = Instrument(8, -8, pan=0.5, octave=2, velocity=52, ring=1)
MARIMBA = Instrument(12, -6, pan=-0.45, ring=0.3)
HARP = Instrument(46, -6, pan=-0.35, octave=1, velocity=54, ring=1)
STRINGS = Instrument(49, -13, velocity=50)
BASS = Instrument(32, -8, velocity=76)
CONGAS = Instrument(0, -12, pan=0.1, velocity=56, drums=True)
SHAKER = Instrument(0, -24, velocity=48, drums=True)

VAMP = "Dm9 | G13 | Dm9 | G13"
VERSE = VAMP + "| Fmaj7 | Em7 | Ebmaj9 | Dm9"
LIFT_OFF = """
    A4 - - D5 E5 - A5 - | B5 - - - - - A5 G5 | A5 - - E5 F5 - D5 - | E5 - - - - - . . |"""
CLIMB = "C5 - - E5 G5 - A5 - | B5 - - G5 E5 - D5 - | G5 - - F5 D5 - Bb4 - | A4 - - - - - . ."
LANDING = "C6 - - A5 G5 - E5 - | G5 - - E5 D5 - B4 - | D5 F5 G5 Bb5 G5 F5 | D5 - - - - - . ."
ORBIT = """
    D5 - A5 - | G5 - - E5 | F5 A5 D6 | C6 - - . | Bb5 - F5 - | G5 E5 D5 | E5 - A5 - |
    G5 - - - E5 - C#5 -"""
SIGNALS = ". | . | . | . . . (a) b c d ."

BEGUINE = {
    MARIMBA: "a d - (b) c (a) d (b)",
    BASS: "R - - 5 - - 8 - | R - - 8 - - 5 -",
    CONGAS: "(62) . 63 (62) . (62) 64 64 | (62) . 63 (62) . 60 (61) 64",
    SHAKER: "70 (70) (70) 70 (70) (70) 70 (70)",
}

TUNE = Tune(
    tempo=100,
    beats_in_bar=4,
    form=[
        Section(VAMP, BEGUINE | {CELESTA: "d . b . . . . . | . . . (a) b c d ."}),
        Section(VERSE, BEGUINE | {VIBES: LIFT_OFF + CLIMB, CELESTA: SIGNALS}),
        Section(VERSE, BEGUINE | {FLUTE: LIFT_OFF + LANDING, STRINGS: "X"}),
        Section(
            "Bbmaj7 | Cmaj9 | Bbmaj7 | Am7 | Gm7 | C9 | Fmaj7 | Em7 A7",
            {
                OCARINA: ORBIT,
                HARP: "a (b) c (d) c (b) a (b)",
                STRINGS: "X |" * 7 + "X X",
                BASS: "R - - 8",
                SHAKER: BEGUINE[SHAKER],
            },
        ),
        Section(VERSE, BEGUINE | {VIBES: LIFT_OFF + LANDING, STRINGS: "X", CELESTA: SIGNALS}),
        Section(
            VAMP, BEGUINE | {FLUTE: ". . . D5 E5 - A5 - | B5 - - . | (A5) - (F5) - | (E5) - - ."}
        ),
    ],
)
