"""A slow waltz on the white keys, for piano and harp, with room left to think: A A B A."""

from tools.sound.tunes.score import Instrument, Section, Tune

PIANO = Instrument(0, -2, pan=0.15, velocity=38, ring=0.15)
HARP = Instrument(46, -3, pan=-0.3, velocity=48, ring=0.5)
LOW_HARP = Instrument(46, -6, pan=-0.1, octave=1, velocity=50)
CELESTA = Instrument(8, -3, pan=0.35, velocity=46, ring=0.5)
STRINGS = Instrument(49, -15, velocity=42)

OPENING_CHORDS = "Am7 | Fmaj7 | Cmaj9 | G6 |"
OPENING = ". E5 G5 | A5 - - | G5 - E5 | D5 - - |"
WONDERING = ". C5 E5 | G5 - E5 | D5 - C5 | B4 - -"
SETTLING = ". C5 E5 | F5 - A4 | C5 - D5 | C5 - -"
MIDDLE = "A5 - C6 | B5 - G5 | A5 - F5 | E5 - - | . E5 A5 | G5 - D5 | E5 - F5 | D5 - -"

STILL = {LOW_HARP: "R", HARP: ". b (d) | . (c) -"}
FLOWING = {LOW_HARP: "R", HARP: ". (a) b (c) d - | . (b) d - (c) -"}

TUNE = Tune(
    tempo=60,
    beats_in_bar=3,
    form=[
        Section(OPENING_CHORDS + "Am7 | Fmaj7 | Dm9 | Em7", STILL | {PIANO: OPENING + WONDERING}),
        Section(OPENING_CHORDS + "Am7 | Dm9 | Gsus | C6", FLOWING | {PIANO: OPENING + SETTLING}),
        Section(
            "Fmaj7 | Em7 | Dm9 | Am7 | Fmaj7 | Em7 | Dm9 | G6",
            FLOWING | {PIANO: MIDDLE, STRINGS: "(X)"},
        ),
        Section(
            OPENING_CHORDS + "Am7 | Dm9 | Gsus | C6",
            STILL | {CELESTA: OPENING + ". | . | . | .", PIANO: ". | . | . | . |" + SETTLING},
        ),
    ],
)
