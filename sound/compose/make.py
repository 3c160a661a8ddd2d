#!/usr/bin/env python3
"""Writes the built-in sounds: all of them, or those named. Needs oggenc (vorbis-tools)."""

import argparse
import math
import shutil
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import effects.chase
import effects.combat
import effects.common
import effects.spell
import effects.town
import music.chase
import music.main
import music.opus
import music.town
from synth.samples import RATE, Samples, peak

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "sound/assets"
OPUS = ROOT / "core/packs/opus"


class Loop(NamedTuple):
    render: Callable[[], list[Samples]]
    peak_dbfs: float
    quality: float
    folder: Path = ASSETS


EFFECTS = (
    effects.common.EFFECTS
    | effects.chase.EFFECTS
    | effects.combat.EFFECTS
    | effects.spell.EFFECTS
    | effects.town.EFFECTS
)
LOOPS = {
    "music": Loop(music.main.PIECE.render, peak_dbfs=-12, quality=1),
    "chase": Loop(music.chase.render, peak_dbfs=-12.5, quality=2),
    "town": Loop(music.town.PIECE.render, peak_dbfs=-12.5, quality=2),
    # The peaks make these as loud as the main music, and the qualities keep each under 400 KB.
    "nigredo": Loop(music.opus.NIGREDO.render, peak_dbfs=-12.5, quality=1, folder=OPUS),
    "albedo": Loop(music.opus.ALBEDO.render, peak_dbfs=-12, quality=0.5, folder=OPUS),
    "citrinitas": Loop(music.opus.CITRINITAS.render, peak_dbfs=-10.5, quality=0, folder=OPUS),
    "rubedo": Loop(music.opus.RUBEDO.render, peak_dbfs=-11.5, quality=-0.2, folder=OPUS),
}


def write(path: Path, channels: list[Samples], peak_dbfs: float, quality: float) -> None:
    gain = 32_767 * math.pow(10, peak_dbfs / 20) / max(map(peak, channels))
    pcm = [round(sample * gain) for frame in zip(*channels) for sample in frame]
    source = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}", "-"]
    # The serial number is random unless it is given, which would change the file on every run.
    target = ["--serial=1", f"--quality={quality}", f"--output={path}"]
    data = struct.pack(f"<{len(pcm)}h", *pcm)
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["oggenc", "--quiet", *target, *source], input=data, check=True)
    print(f"{path.name}: {len(channels[0]) / RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    known = [*EFFECTS, *LOOPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(known))
    parser.add_argument("--into", type=Path, metavar="folder", help="write drafts there instead")
    arguments = parser.parse_args()
    names = arguments.names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if not shutil.which("oggenc"):
        parser.error("oggenc is missing; install vorbis-tools")

    for name in names:
        if loop := LOOPS.get(name):
            path = (arguments.into or loop.folder) / f"{name}.ogg"
            write(path, loop.render(), loop.peak_dbfs, loop.quality)
        else:
            path = (arguments.into or ASSETS) / f"{name}.ogg"
            write(path, [EFFECTS[name].render()], EFFECTS[name].peak_dbfs, quality=6)


if __name__ == "__main__":
    main()
