"""The effects of the maze. Like the others, they use only D, F, G, A and C."""

from synth.instruments import bell, breath, bubble, glass, harp, puff, wood
from synth.samples import Samples, faded, mix

from effects.common import Effect, run


def mote() -> Samples:
    # The slow attack rounds off the pop, which would tire the ear at seven a second.
    return faded(bubble("D5", 0.075), 0.01, 0.02)


def elixir() -> Samples:
    return mix(
        (0, 1, bubble("A3", 0.13)),
        (0.09, 0.9, bubble("D4", 0.16)),
        (0.18, 0.3, run(glass, "D5 F5 G5 A5 C6 D6 F6", 0.045, 0.4)),
        (0.16, 0.1, faded(breath(0.45, 900, 2_600, width=0.4), 0.25, 0.2)),
    )


def caught() -> Samples:
    return mix(
        (0, 1, bubble("G4", 0.07)),
        (0, 0.35, puff(0.03, 1_300, 700)),
        (0.09, 0.36, run(glass, "A5 D6", 0.035, 0.32)),
    )


def fruit() -> Samples:
    return mix((0, 0.3, harp("F5", 0.2)), (0, 0.7, run(bell, "A5 F5 C6", 0.06, 0.34)))


def hurt() -> Samples:
    # The higher knock and the puff carry the thud on small speakers.
    return mix((0, 1, wood("D2", 0.24)), (0, 0.7, wood("D3", 0.13)), (0, 0.6, puff(0.11, 520, 140)))


def life_lost() -> Samples:
    return mix(
        (0, 0.8, puff(0.3, 1_300, 220)),
        (0.16, 0.6, run(harp, "F5 C5 D5 G4", 0.11, 0.4)),
        (0.64, 0.5, run(harp, "D4 D3", 0.012, 0.7)),
    )


def floor_cleared() -> Samples:
    return mix(
        (0, 0.35, run(harp, "C3 G3", 0.02, 0.6)),
        (0, 0.6, run(bell, "G4 C5 D5", 0.09, 0.35)),
        (0.27, 0.65, bell("G5", 0.4)),
        (0.48, 0.35, run(harp, "F3 C4 F4", 0.02, 1)),
        (0.48, 0.45, run(bell, "C5 F5 A5", 0.012, 1)),
    )


def _step(note: str, seconds: float) -> Samples:
    return mix((0, 1, wood(note, seconds)), (0, 0.3, puff(0.05, 800, 350)))


def descended() -> Samples:
    # Each step is lower and further away.
    stairs = enumerate(["D4", "C4", "A3", "F3", "D3"])
    return mix(*((n * 0.15, 0.87**n, _step(note, 0.18)) for n, note in stairs))


def ability() -> Samples:
    return mix(
        (0, 1, faded(breath(0.22, 300, 1_900, width=0.5), 0.11, 0.11)),
        (0.11, 0.5, faded(breath(0.18, 1_500, 600, width=0.5), 0.05, 0.13)),
    )


EFFECTS = {
    "mote": Effect(mote, seconds=0.075, peak_dbfs=-26, echo=0),
    "elixir": Effect(elixir, seconds=0.7, peak_dbfs=-12, echo=0.15),
    "caught": Effect(caught, seconds=0.4, peak_dbfs=-12, echo=0.1),
    "fruit": Effect(fruit, seconds=0.4, peak_dbfs=-13, echo=0.1),
    "hurt": Effect(hurt, seconds=0.25, peak_dbfs=-11.5, echo=0),
    "life-lost": Effect(life_lost, seconds=1.1, peak_dbfs=-12, echo=0.15),
    "floor-cleared": Effect(floor_cleared, seconds=1.2, peak_dbfs=-11.5, echo=0.2),
    "descended": Effect(descended, seconds=0.9, peak_dbfs=-13, echo=0.3),
    "ability": Effect(ability, seconds=0.3, peak_dbfs=-14, echo=0.05),
}
