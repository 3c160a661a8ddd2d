"""The effects. They use only D, F, G, A and C, which both sections of the music share."""

from collections.abc import Callable
from typing import NamedTuple

from synth.instruments import bell, breath, bubble, glass, harp, hum, puff, wood
from synth.reverb import reverb
from synth.samples import Samples, faded, frames, high_passed, mix, silence


class Effect(NamedTuple):
    compose: Callable[[], Samples]
    seconds: float
    peak_dbfs: float
    echo: float

    def render(self) -> Samples:
        dry = self.compose()
        room, _ = reverb(dry, self.seconds)
        sound = mix((0, 1, dry), (0, self.echo, room), (0, 1, silence(self.seconds)))
        # A short, low sound is lopsided, and the filter takes that offset out.
        sound = high_passed(sound[: frames(self.seconds)], 40)
        return faded(sound, 0.001, self.seconds / 4)


def run(
    instrument: Callable[[str, float], Samples], notes: str, step: float, ring: float
) -> Samples:
    """The notes in turn, `step` seconds apart."""
    return mix(*((n * step, 1, instrument(note, ring)) for n, note in enumerate(notes.split())))


def used() -> Samples:
    # Mostly over in 50 ms, so that twenty a second do not pile up.
    return mix((0, 1, puff(0.08, 650, 260)), (0, 0.4, wood("D4", 0.06)), (0, 0.3, glass("D6", 0.1)))


def bought() -> Samples:
    return mix((0, 1, bubble("A4", 0.18)), (0.03, 0.14, glass("A5", 0.2)))


def sold() -> Samples:
    return mix((0, 0.5, wood("D4", 0.1)), (0, 0.6, glass("A5", 0.2)), (0.08, 0.7, glass("D5", 0.3)))


def refused() -> Samples:
    return mix((0, 1, wood("F3", 0.12)), (0.09, 0.75, wood("D3", 0.16)))


def undone() -> Samples:
    swirl = mix((0, 0.6, run(glass, "D5 A5 C6", 0.05, 0.7)), (0, 0.5, puff(0.4, 1_400, 400)))
    # Cut while it still rings, so that in reverse it is heard at once.
    return faded(swirl[: frames(0.3)][::-1], 0.003, 0.03)


def unlocked() -> Samples:
    return mix((0, 0.6, run(glass, "D5 G5 A5", 0.085, 0.7)), (0.28, 0.7, glass("D6", 0.9)))


def achieved() -> Samples:
    return mix(
        (0, 0.5, run(harp, "F3 C4 A4", 0.02, 1.1)),
        (0, 0.6, run(bell, "C5 G5", 0.12, 0.6)),
        (0.3, 0.6, run(bell, "F5 A5", 0.015, 1.2)),
    )


def ran_out() -> Samples:
    return mix((0, 0.7, run(harp, "A4 G4 D4", 0.13, 0.6)), (0, 0.3, puff(0.55, 900, 200)))


def reset() -> Samples:
    return mix(
        (0, 0.8, bell("D4", 1.8)),
        (0, 0.3, faded(breath(1.2, 220, 1_600), 0.7, 0.5)),
        (0.1, 0.18, run(hum, "D3 A3 F4", 0.1, 1.7)),
        (0.4, 0.3, run(glass, "A4 C5 D5 G5 A5", 0.11, 0.9)),
        (1.0, 0.4, glass("D6", 1.2)),
    )


def story() -> Samples:
    return mix(
        (0, 0.4, puff(0.08, 1_500, 2_200)),
        (0.04, 0.45, faded(breath(0.2, 2_400, 900), 0.1, 0.1)),
        (0.2, 0.7, harp("A4", 0.8)),
    )


def won() -> Samples:
    return mix(
        (0, 0.4, run(harp, "D3 A3 F4", 0.03, 1.5)),
        (0, 0.55, run(bell, "A4 D5 F5 A5", 0.16, 1.2)),
        (0.8, 0.4, run(harp, "C3 G3 D4", 0.03, 1.3)),
        (0.8, 0.55, run(bell, "G5 D5 G5 C6", 0.16, 1.2)),
        (1.6, 0.4, run(harp, "F2 F3 C4", 0.03, 2.6)),
        (1.6, 0.5, run(bell, "F4 C5 F5 A5", 0.025, 3)),
        (2.1, 0.16, run(glass, "C6 D6 F6", 0.16, 1.6)),
    )


# The more often an effect is heard, the quieter and drier it is.
EFFECTS = {
    "used": Effect(used, seconds=0.11, peak_dbfs=-16, echo=0),
    "bought": Effect(bought, seconds=0.24, peak_dbfs=-13, echo=0.05),
    "sold": Effect(sold, seconds=0.38, peak_dbfs=-14, echo=0.1),
    "refused": Effect(refused, seconds=0.27, peak_dbfs=-13, echo=0),
    "undone": Effect(undone, seconds=0.42, peak_dbfs=-14, echo=0.1),
    "unlocked": Effect(unlocked, seconds=1, peak_dbfs=-12, echo=0.2),
    "achieved": Effect(achieved, seconds=1.2, peak_dbfs=-10.5, echo=0.2),
    "ran-out": Effect(ran_out, seconds=0.8, peak_dbfs=-14, echo=0.15),
    "reset": Effect(reset, seconds=2.1, peak_dbfs=-10.5, echo=0.2),
    "story": Effect(story, seconds=0.9, peak_dbfs=-16, echo=0.15),
    "won": Effect(won, seconds=4, peak_dbfs=-9.5, echo=0.2),
}
