#!/usr/bin/env python3
"""Writes the files in sound/assets: all of them, or those named. Needs oggenc (vorbis-tools)."""

import argparse
import math
import shutil
import struct
import subprocess
from pathlib import Path

import chase
import chase_effects
import combat_effects
import effects
import music
import spell_effects
import town
import town_effects
from samples import RATE, Samples, peak

ASSETS = Path(__file__).resolve().parent.parent / "assets"
EFFECTS = (
    effects.EFFECTS
    | chase_effects.EFFECTS
    | combat_effects.EFFECTS
    | spell_effects.EFFECTS
    | town_effects.EFFECTS
)


def write(name: str, channels: list[Samples], peak_dbfs: float, quality: int) -> None:
    gain = 32_767 * math.pow(10, peak_dbfs / 20) / max(map(peak, channels))
    pcm = [round(sample * gain) for frame in zip(*channels) for sample in frame]
    path = ASSETS / f"{name}.ogg"
    source = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}", "-"]
    # The serial number is random unless it is given, which would change the file on every run.
    target = ["--serial=1", f"--quality={quality}", f"--output={path}"]
    data = struct.pack(f"<{len(pcm)}h", *pcm)
    subprocess.run(["oggenc", "--quiet", *target, *source], input=data, check=True)
    print(f"{path.name}: {len(channels[0]) / RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    known = [*EFFECTS, "music", "chase", "town"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if not shutil.which("oggenc"):
        parser.error("oggenc is missing; install vorbis-tools")

    ASSETS.mkdir(exist_ok=True)
    for name in names:
        if name == "music":
            write(name, music.render(), music.PEAK_DBFS, quality=1)
        elif name == "chase":
            write(name, chase.render(), chase.PEAK_DBFS, quality=2)
        elif name == "town":
            write(name, town.render(), town.PEAK_DBFS, quality=2)
        else:
            write(name, [EFFECTS[name].render()], EFFECTS[name].peak_dbfs, quality=6)


if __name__ == "__main__":
    main()
