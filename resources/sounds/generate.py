"""Writes the sounds of the samples and of the starter, from noise and sines. Run it from anywhere, with no arguments."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
ROOT = Path(__file__).resolve().parents[2]

Sound = list[float]


def noise(length: float, decay: float, cutoff: Callable[[float], float], attack: float = 0.001) -> Sound:
    """Through a low-pass filter whose cutoff, in Hz, is a function of time. It falls to a third in each `decay`."""
    source = random.Random(1)
    level = 0.0
    samples = []
    for index in range(int(length * RATE)):
        time = index / RATE
        level += (source.uniform(-1, 1) - level) * (1 - math.exp(-2 * math.pi * cutoff(time) / RATE))
        samples.append(level * min(time / attack, 1) * math.exp(-max(time - attack, 0) / decay))
    return samples


def tone(length: float, decay: float, start: float, end: float) -> Sound:
    """It slides from one pitch to the other, in Hz."""
    phase = 0.0
    samples = []
    for index in range(int(length * RATE)):
        time = index / RATE
        phase += 2 * math.pi * (end + (start - end) * math.exp(-time / decay)) / RATE
        samples.append(math.sin(phase) * math.exp(-time / decay))
    return samples


def mixed(peak: float, *parts: tuple[float, Sound]) -> Sound:
    """With a short fade, so that its end does not click."""
    count = max(len(sound) for _, sound in parts)
    total = [sum(gain * sound[index] for gain, sound in parts if index < len(sound)) for index in range(count)]
    loudest = max(abs(sample) for sample in total)
    return [sample * peak / loudest * min((count - index) / 200, 1) for index, sample in enumerate(total)]


SOUNDS = {
    "Footstep": mixed(0.4, (1, noise(0.13, 0.025, lambda _: 900)), (0.3, tone(0.1, 0.022, 130, 70))),
    "Hoof": mixed(0.45, (1, noise(0.12, 0.018, lambda _: 1400)), (0.35, tone(0.12, 0.02, 520, 300))),
    "Shot": mixed(0.6, (1, noise(0.35, 0.06, lambda time: 500 + 7000 * math.exp(-time / 0.03))), (0.5, tone(0.2, 0.04, 220, 55))),
    "Impact": mixed(0.3, (1, noise(0.1, 0.015, lambda _: 4000)), (0.15, tone(0.1, 0.02, 1900, 1300))),
    "Hit": mixed(0.65, (1, noise(0.2, 0.03, lambda _: 1500)), (0.8, tone(0.2, 0.05, 190, 60))),
    "Whoosh": mixed(0.35, (1, noise(0.3, 0.05, lambda time: 300 + 2200 * math.sin(math.pi * time / 0.3) ** 2, 0.11))),
    "Clang": mixed(0.5, (0.5, noise(0.05, 0.01, lambda _: 6000)), *((0.3, tone(0.45, 0.1, pitch, pitch)) for pitch in (830, 1370, 2210))),
}

USERS = {
    "resources/templates/starter": ["Footstep", "Hit"],
    "samples/frontier": ["Footstep", "Hoof", "Shot", "Impact", "Hit"],
    "samples/duel": ["Footstep", "Hit", "Whoosh", "Clang"],
    "samples/ascent": ["Footstep", "Whoosh"],
}


def main() -> None:
    for project, names in USERS.items():
        folder = ROOT / project / "sounds"
        folder.mkdir(exist_ok=True)
        for name in names:
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", "not compressed"))
                file.writeframes(b"".join(struct.pack("<h", round(sample * 32767)) for sample in SOUNDS[name]))


if __name__ == "__main__":
    main()
