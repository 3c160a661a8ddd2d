"""The effects of loot, draughts, trade and talk."""

from synth.instruments import bell, bubble, glass, harp, puff
from synth.samples import Samples, faded, mix
from synth.textures import glide

from effects.common import Effect, run


def found() -> Samples:
    return mix(
        (0, 0.4, puff(0.04, 1_200, 2_000)),
        (0, 0.7, run(harp, "F4 C5", 0.04, 0.12)),
        (0.12, 0.8, glass("F6", 0.26)),
    )


def _gulp(note: str) -> Samples:
    throat = faded(glide(note, "D3", 0.05, (1, 0.5)), 0.008, 0.03)
    return mix((0, 0.5, throat), (0.035, 1, bubble(note, 0.09)))


def applied() -> Samples:
    return mix((0, 0.8, _gulp("C4")), (0.135, 0.9, _gulp("F4")), (0.27, 1, _gulp("A4")))


def _coin(note: str) -> Samples:
    return mix((0, 1, bell(note, 0.16)), (0, 0.35, glass("A7", 0.07)))


def traded() -> Samples:
    coins = [(0, 1, "A6"), (0.07, 0.7, "D7"), (0.105, 0.55, "G6"), (0.17, 0.85, "C7")]
    return mix(*((at, gain, _coin(note)) for at, gain, note in coins))


def spoken() -> Samples:
    # The harmonics make the vowels: roughly "mm", "ah" and "oh".
    return mix(
        (0, 0.7, faded(glide("F3", "G3", 0.08, (1, 0.5, 0.15, 0.05)), 0.02, 0.03)),
        (0.08, 1, faded(glide("A3", "G3", 0.08, (0.7, 0.6, 0.8, 0.4, 0.2)), 0.02, 0.03)),
        (0.18, 0.8, faded(glide("G3", "D3", 0.13, (0.8, 0.9, 0.6, 0.15)), 0.025, 0.07)),
    )


EFFECTS = {
    "found": Effect(found, seconds=0.34, peak_dbfs=-16, echo=0.1),
    "applied": Effect(applied, seconds=0.43, peak_dbfs=-13, echo=0.05),
    "traded": Effect(traded, seconds=0.36, peak_dbfs=-16, echo=0.08),
    "spoken": Effect(spoken, seconds=0.33, peak_dbfs=-19, echo=0.03),
}
