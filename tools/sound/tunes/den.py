"""A slow swing in C for a lounge quartet, in the 32 bars of a standard: A A B A."""

from tools.sound.tunes.score import Instrument, Section, Tune

VIBES = Instrument(11, 0, pan=0.2, ring=0.5)
PIANO = Instrument(0, -2, pan=-0.1, velocity=44, ring=0.1)
GUITAR = Instrument(26, -7, pan=-0.4, velocity=52)
BASS = Instrument(32, -9, velocity=76)
BRUSHES = Instrument(40, -19, pan=0.2, velocity=48, drums=True)
CYMBAL = Instrument(40, -23, velocity=44, drums=True)

OPENING_CHORDS = "Cmaj9 | Am7 | Dm9 | G13 |"
OPENING = """
    E5 - - G5 B4 - D5 - | C5 - - - - . A4 C5 | E5 - - F5 A4 - C5 - | B4 - - - - . G4 A4 |"""
QUESTION = """
    B4 - D5 G5 - - E5 D5 | C#5 - E5 A5 - - G5 E5 | F5 - E5 D5 - A4 C5 E5 | D5 - - - - . . ."""
ANSWER = "B4 D5 G5 - A5 - G5 E5 | F5 - A4 C5 E5 - D5 - | C5 - - - - - . . |"
BRIDGE = """
    A5 - - - - G5 E5 C5 | D5 - - - - C5 D5 F5 | G5 - - - - E5 D5 B4 | C5 - - - - B4 C5 E5 |
    F#5 - - E5 - - A4 C5 | E5 - - D5 - - . . | F5 - - E5 - - A4 C5 | E5 - D5 - B4 - G4 -"""
ASIDES = """
    . | . (G5) (E5) (C5) (G4) - . . | . | . (E5) (D5) (B4) (F4) - . . |
    . | . | . . (E5) (G5) (A5) (G5) (E5) (D5) | ."""

IN_TWO = {GUITAR: "X - - (X) - - . .", BASS: "R - 5 -", BRUSHES: "(40) 38 (40) 38"}
CADENCE = IN_TWO | {
    GUITAR: "X - - (X) - - . . |" * 4 + "X . (X) . | X . (X) . | X - - (X) - - . . | X . (X) .",
    BASS: "R - 5 - | R - 5 - | R - 5 - | R - 8 5 | R - R - | R - R - | R - 5 - | R 5 R 5",
}
RIDE = {CYMBAL: "51 . 51 (51) 51 . 51 (51)"}
WALKING = {
    GUITAR: "(X) . X . (X) . X .",
    BASS: """F2 A2 C3 A2 | F2 Ab2 G2 F2 | E2 G2 B2 G2 | A2 G2 E2 C2 |
        D2 F#2 A2 C3 | D3 A2 F#2 E2 | D2 E2 F2 A2 | G2 F2 D2 B1""",
    BRUSHES: IN_TWO[BRUSHES],
}

TUNE = Tune(
    tempo=84,
    beats_in_bar=4,
    swing=0.63,
    form=[
        Section(OPENING_CHORDS + "Em7 | A7 | Dm9 | G13", IN_TWO | {VIBES: OPENING + QUESTION}),
        Section(
            OPENING_CHORDS + "Em7 A7 | Dm9 G13 | C6 | Gm7 C9",
            CADENCE | {VIBES: OPENING + ANSWER + ".", PIANO: ". |" * 7 + ". . D5 F5 E5 - G5 -"},
        ),
        Section("Fmaj7 | Fm6 | Em7 | Am7 | D9 | D9 | Dm9 | G13", WALKING | RIDE | {PIANO: BRIDGE}),
        Section(
            OPENING_CHORDS + "Em7 A7 | Dm9 G13 | C6 | Dm9 G13",
            CADENCE | RIDE | {VIBES: OPENING + ANSWER + ". . . . . G4 B4 D5", PIANO: ASIDES},
        ),
    ],
)
