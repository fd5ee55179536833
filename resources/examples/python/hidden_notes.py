"""
Which notes are in this chord? It mixes three tones with noise, and finds them again with a
Fourier transform.

It imports NumPy, so it cannot become a program that runs without Python. The plan says which
routes can take it.
"""

import math

import numpy as np
from numpy.typing import NDArray

SAMPLES_PER_SECOND: int = 8000
NOTE_NAMES: list[str] = ["A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"]


def record(pitches: list[int]) -> NDArray[np.float64]:
    """One second of those tones, each quieter than the one before, under louder noise."""
    times = np.arange(SAMPLES_PER_SECOND) / SAMPLES_PER_SECOND
    sound = np.random.default_rng(seed=1).normal(scale=2.0, size=SAMPLES_PER_SECOND)
    for place, pitch in enumerate(pitches, start=1):
        sound += np.sin(2 * np.pi * pitch * times) / place
    return sound


def note_name(pitch: int) -> str:
    semitones_from_a = round(12 * math.log2(pitch / 440))
    return NOTE_NAMES[semitones_from_a % 12]


def main() -> None:
    sound = record([262, 330, 392])
    # The sound lasts one second, so an index into its spectrum is a pitch in hertz.
    loudness = np.abs(np.fft.rfft(sound)) * 2 / len(sound)
    for pitch in np.argsort(-loudness)[:3]:
        bar = "█" * round(30 * float(loudness[pitch]))
        print(f"{note_name(int(pitch)):<3}{pitch:4} Hz  {bar}")


if __name__ == "__main__":
    main()
