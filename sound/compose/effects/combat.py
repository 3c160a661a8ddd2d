"""The effects of a fight: a spell is begun, and how it turns out."""

from synth.instruments import bell, breath, harp, puff, wood
from synth.samples import Samples, faded, mix
from synth.textures import fluttered, glide

from effects.common import Effect, run


def cast() -> Samples:
    rise = fluttered(glide("D4", "A5", 0.22, (1, 0.3, 0.15)), 32, 0.5)
    return faded(mix((0, 1, rise), (0, 0.25, breath(0.22, 700, 2_400))), 0.09, 0.06)


def hit() -> Samples:
    # Over at once, so that the spell's properties are heard after it.
    drop = faded(glide("A5", "A3", 0.06, (1, 0.3)), 0.002, 0.055)
    return mix((0, 0.8, drop), (0, 0.7, puff(0.035, 2_400, 900)), (0, 0.5, wood("G3", 0.1)))


def critical() -> Samples:
    # The same blow, but heavier, and it rings.
    return mix((0, 1, hit()), (0, 0.5, wood("D3", 0.2)), (0.045, 0.5, run(bell, "G5 D6", 0, 0.36)))


def miss() -> Samples:
    return faded(breath(0.16, 2_800, 650, width=0.3), 0.04, 0.11)


def beaten() -> Samples:
    return mix(
        (0, 0.7, run(harp, "D5 A4 F4 D4", 0.05, 0.16)),
        (0.22, 0.9, wood("D3", 0.2)),
        (0.22, 0.45, puff(0.18, 900, 200)),
    )


EFFECTS = {
    "cast": Effect(cast, seconds=0.26, peak_dbfs=-17, echo=0.08),
    "hit": Effect(hit, seconds=0.1, peak_dbfs=-14, echo=0),
    "critical": Effect(critical, seconds=0.36, peak_dbfs=-12, echo=0.1),
    "miss": Effect(miss, seconds=0.16, peak_dbfs=-17, echo=0),
    "beaten": Effect(beaten, seconds=0.44, peak_dbfs=-12, echo=0.1),
}
