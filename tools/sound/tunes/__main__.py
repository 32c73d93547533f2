"""Record the tunes. Needs mido, and Debian's sox, fluidsynth and fluid-soundfont-gm."""

import random
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from mido import Message, MetaMessage, MidiFile, MidiTrack

from game.engine.files import ASSETS
from tools.sound.synth import RATE, Wave, encode, mean_loudness
from tools.sound.tunes import alphabok, den, marathon, tom_swift
from tools.sound.tunes.score import Instrument, Note, Tune, notes_of

TUNES = {
    "den": den.TUNE,
    "tom_swift": tom_swift.TUNE,
    "marathon": marathon.TUNE,
    "alphabok": alphabok.TUNE,
}
SAMPLES = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
ROOM = {"room-size": 0.6, "damp": 0.5, "width": 0.8, "level": 0.7}
DECIBELS = -30
# The loop joins just before the first beat, where the sound is at its quietest.
LEAD_IN = 0.06
TAIL = 6
PAN, REVERB, DRUM_CHANNEL = 10, 91, 9


def seconds_at(tune: Tune, beat: float) -> float:
    swung = beat // 1 + np.interp(beat % 1, [0, 0.5, 1], [0, tune.swing, 1])
    return LEAD_IN + swung * 60 / tune.tempo


def performance(tune: Tune, instrument: Instrument, notes: Sequence[Note]) -> MidiFile:
    """One player's part, a little uneven in time and touch, and swelling through each phrase."""
    chance = random.Random(instrument.program)
    channel = DRUM_CHANNEL if instrument.drums else 0
    timed, struck_again = [], {}
    for note in reversed(notes):
        start = seconds_at(tune, note.start) + chance.uniform(-0.007, 0.007)
        end = seconds_at(tune, note.end + instrument.ring) - 0.02
        # A note left ringing must not damp the next stroke of the same key.
        end = min(end, struck_again.get(note.key, np.inf) - 0.005)
        struck_again[note.key] = start
        swell = 0.94 + 0.12 * np.sin(np.pi * (note.start / tune.beats_in_bar / 4 % 1))
        touch = instrument.velocity * swell * chance.uniform(0.95, 1.05) * (0.8 if note.soft else 1)
        timed += [(start, note.key, round(touch)), (end, note.key, 0)]
    track = MidiTrack(
        [
            Message("program_change", channel=channel, program=instrument.program),
            Message(
                "control_change",
                channel=channel,
                control=PAN,
                value=round(64 + 63 * instrument.pan),
            ),
            Message("control_change", channel=channel, control=REVERB, value=70),
        ]
    )
    now = 0
    for at, key, touch in sorted(timed):
        wait = round(at * 1000) - now
        track.append(Message("note_on", channel=channel, note=key, velocity=touch, time=wait))
        now += wait
    track.append(MetaMessage("end_of_track", time=TAIL * 1000))
    # At MIDI's default tempo this makes a tick a millisecond.
    return MidiFile(tracks=[track], ticks_per_beat=500)


def sampled(midi: MidiFile) -> Wave:
    with TemporaryDirectory() as folder:
        part, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.save(part)
        room = [f"-osynth.reverb.{name}={value}" for name, value in ROOM.items()]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-F", sound]
        subprocess.run(["fluidsynth", "-niq", "-C0", *room, *output, SAMPLES, part], check=True)
        return np.fromfile(sound, np.float32).reshape(-1, 2).astype(float)


def looped(wave: Wave, seconds: float) -> Wave:
    """Whatever rings on past the end is heard over the beginning."""
    length = round(seconds * RATE)
    return np.pad(wave, ((0, -len(wave) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)


def mixed(tune: Tune) -> Wave:
    notes = list(notes_of(tune))
    mix = np.zeros((round(tune.seconds * RATE), 2))
    for instrument in dict.fromkeys(note.instrument for note in notes):
        part = [note for note in notes if note.instrument == instrument]
        wave = looped(sampled(performance(tune, instrument, part)), tune.seconds)
        mix += wave * 10 ** (instrument.decibels / 20) / mean_loudness(wave)
    return mix * 10 ** (DECIBELS / 20) / mean_loudness(mix)


def main() -> None:
    for name, tune in TUNES.items():
        encode(ASSETS / "music" / f"{name}.ogg", mixed(tune), quality=1)


if __name__ == "__main__":
    main()
