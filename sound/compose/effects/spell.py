"""An effect for each property of a spell, from the lowest to the highest.

Four may sound at once over a hit, so each is quiet and has its own register and rhythm.
"""

from synth.instruments import breath, bubble, puff, wood
from synth.samples import Samples, faded, mix
from synth.textures import crackle, fluttered, glide

from effects.common import Effect, run


def ground() -> Samples:
    # The harmonics carry the rumble on small speakers.
    tone = glide("F2", "D2", 0.44, (1, 0.8, 0.4, 0.2))
    rumble = mix((0, 0.6, tone), (0, 1, breath(0.44, 170, 90, width=0.6)))
    return faded(fluttered(rumble, 17, 0.6), 0.03, 0.2)


def curse() -> Samples:
    # Two reeds start in unison and sag apart.
    reeds = [glide("D4", end, 0.4, (1, 0.15, 0.35, 0, 0.12)) for end in ("C4", "A3")]
    return faded(mix(*((0, 1, reed) for reed in reeds)), 0.05, 0.12)


def vampiric() -> Samples:
    # Two sips. Each swells and stops, like a heartbeat in reverse.
    return mix(
        (0, 0.7, faded(glide("D4", "G4", 0.13, (1, 0.15)), 0.1, 0.025)),
        (0.16, 1, faded(glide("F4", "C5", 0.17, (1, 0.15)), 0.13, 0.035)),
    )


def snare() -> Samples:
    # A ratchet that quickens, and then locks.
    clicks = [(at, 0.7, wood("D5", 0.035)) for at in (0, 0.065, 0.115, 0.153, 0.182)]
    return mix(*clicks, (0.21, 1, wood("F5", 0.08)))


def splash() -> Samples:
    return mix((0, 1, puff(0.26, 1_100, 600)), (0.11, 0.45, run(bubble, "C6 G5 A5", 0.055, 0.06)))


def line() -> Samples:
    # The only one that holds its pitch. The flutter is quick enough to be heard as a buzz.
    return faded(fluttered(glide("D6", "D6", 0.28), 73, 0.7), 0.008, 0.04)


def ethereal() -> Samples:
    return faded(fluttered(glide("C7", "F6", 0.42), 11, 0.6), 0.1, 0.25)


def _spark(start: str, end: str) -> Samples:
    return faded(glide(start, end, 0.04), 0.002, 0.03)


def chain() -> Samples:
    leaps = enumerate([("C7", "F7"), ("G7", "D7"), ("D7", "G7"), ("A7", "F7")])
    return mix(*((n * 0.08, 0.85**n, _spark(*leap)) for n, leap in leaps))


def silence() -> Samples:
    # A hush that swells and is cut off.
    return faded(breath(0.22, 3_300, 3_900, width=0.15), 0.17, 0.008)


def lingering() -> Samples:
    return faded(crackle(0.45, 70), 0.02, 0.15)


# A held tone is louder to the ear than a knock with the same peak, and a high one more so.
EFFECTS = {
    "ground": Effect(ground, seconds=0.44, peak_dbfs=-16, echo=0),
    "curse": Effect(curse, seconds=0.42, peak_dbfs=-21, echo=0.1),
    "vampiric": Effect(vampiric, seconds=0.4, peak_dbfs=-23, echo=0.05),
    "snare": Effect(snare, seconds=0.3, peak_dbfs=-19, echo=0),
    "splash": Effect(splash, seconds=0.32, peak_dbfs=-20, echo=0.08),
    "line": Effect(line, seconds=0.3, peak_dbfs=-26, echo=0.05),
    "ethereal": Effect(ethereal, seconds=0.45, peak_dbfs=-26, echo=0.25),
    "chain": Effect(chain, seconds=0.34, peak_dbfs=-24, echo=0.05),
    "silence": Effect(silence, seconds=0.3, peak_dbfs=-23, echo=0),
    "lingering": Effect(lingering, seconds=0.45, peak_dbfs=-21, echo=0),
}
