#!/usr/bin/env python3
"""Paints the built-in looks into assets/looks/. It needs only Python, and always paints the same.

A look is a function from a tile's open sides to a shader, which gives the colour at a spot.
"""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Colour = tuple[float, ...]
Shader = Callable[[float, float], Colour]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIX = [0, NORTH, NORTH | SOUTH, NORTH | EAST, NORTH | EAST | SOUTH, 15]
BLACK, WHITE = (0.0, 0.0, 0.0), (255.0, 255.0, 255.0)


def rgb(code: int) -> Colour:
    return (code >> 16, code >> 8 & 255, code & 255)


def mix(under: Colour, over: Colour, share: float) -> Colour:
    share = min(max(share, 0.0), 1.0)
    return tuple(a + (b - a) * share for a, b in zip(under, over, strict=True))


def lit(colour: Colour, light: float) -> Colour:
    """Lighter above 0, and darker below."""
    return mix(colour, WHITE if light > 0 else BLACK, abs(light))


def noise(*keys: float) -> float:
    """From 0 to 1, and always the same for the same keys."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ math.floor(key)) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def in_wall(sides: int, x: float, y: float, size: int, band: int) -> bool:
    """Whether a spot is on the band of a closed side, or on a corner post."""
    near = {NORTH: y < band, EAST: x >= size - band, SOUTH: y >= size - band, WEST: x < band}
    bands = [side for side, is_near in near.items() if is_near]
    return len(bands) > 1 or any(not sides & side for side in bands)


def lines(sides: int) -> Shader:
    return lambda x, y: rgb(0x23272F if in_wall(sides, x, y, 64, 4) else 0xF7F5F0)


class Tuft(NamedTuple):
    x: float
    y: float
    radius: float
    tone: float


def scatter_tufts() -> list[Tuft]:
    """A pattern that a quarter turn leaves the same, so that turned tiles still meet."""
    tufts = []
    for column in range(7):
        for row in range(7):
            x = (column + 0.1 + 0.8 * noise(column, row, 1)) * 32 / 7
            y = (row + 0.1 + 0.8 * noise(column, row, 2)) * 32 / 7
            radius, tone = 3.2 + 1.5 * noise(column, row, 3), noise(column, row, 4)
            for _ in range(4):
                x, y = 64 - y, x
                copies = [(x + dx, y + dy) for dx in (-64, 0, 64) for dy in (-64, 0, 64)]
                tufts += [Tuft(*at, radius, tone) for at in copies if -5 < min(at) <= max(at) < 69]
    return tufts


def hedges(sides: int) -> Shader:
    def from_trunks(x: float, y: float) -> float:
        to_side = {NORTH: y, EAST: 64 - x, SOUTH: 64 - y, WEST: x}
        post = math.hypot(min(x, 64 - x), min(y, 64 - y))
        return min([post] + [far for side, far in to_side.items() if not sides & side])

    def grows(tuft: Tuft) -> bool:
        # A tuft that two tiles share is judged on their border, where both agree.
        x, y = (0 if v < tuft.radius else 64 if v > 64 - tuft.radius else v for v in tuft[:2])
        return not sides or from_trunks(x, y) < 9

    tufts = [tuft for tuft in scatter_tufts() if grows(tuft)]

    def shade(x: float, y: float) -> Colour:
        far = from_trunks(x, y) if sides else 4
        height, top = 0.0, None
        for tuft in tufts:
            if abs(x - tuft.x) < tuft.radius and abs(y - tuft.y) < tuft.radius:
                dome = 1 - (math.hypot(x - tuft.x, y - tuft.y) / tuft.radius) ** 2
                if dome > 0 and dome + tuft.tone / 2 > height:
                    height, top = dome + tuft.tone / 2, tuft
        if top:
            leaf = mix(rgb(0x24491F), rgb(0x74A63F), height / 1.5)
            return mix(leaf, rgb(0x1C3B1C), (far - 4) / 14)
        if far < 8:
            return rgb(0x1C3B1C)
        grain = noise(x / 2, y / 2, sides)
        gravel = lit(rgb(0xEDE4CC), -0.07 if grain < 0.07 else (grain - 0.5) * 0.05)
        return mix(gravel, rgb(0x6F7550), 0.6 * max(0, (19 - far) / 10) ** 2)

    return shade


def masonry(x: float, y: float, width: int, height: int, stone: Colour, joint: Colour) -> Colour:
    """Courses of blocks lit from the top left, which repeat every 32 pixels."""
    course = y // height
    x = (x + course % 2 * (width // 2)) % 32
    across, down = int(x % width), int(y % height)
    if across == width - 1 or down == height - 1:
        return joint
    bevel = 0.1 if across == 0 or down == 0 else 0
    return lit(stone, bevel + (noise(x / width, course) - 0.6) * 0.14 + (noise(x, y) - 0.5) * 0.04)


def dungeon(sides: int) -> Shader:
    band, face = 4, 5

    def wall(x: float, y: float) -> bool:
        # Past an open side the passage goes on, and past a closed one the wall does.
        return not sides or in_wall(sides, min(max(x, 0), 31), min(max(y, 0), 31), 32, band)

    def standing(x: float, y: float) -> bool:
        return wall(x, y) or wall(x, y - face)

    def shade(x: float, y: float) -> Colour:
        if wall(x, y):
            top = masonry(x + 4, (y + 4) % 32, 8, 8, rgb(0x5A6178), rgb(0x41465A))
            if not wall(x, y + 1) or not wall(x - 1, y) or not wall(x, y - 1):
                return lit(top, 0.22)
            return top if wall(x + 1, y) else lit(top, -0.3)
        if standing(x, y):
            return masonry(x, y - band, 8, 3, rgb(0x363A4D), rgb(0x1F2230))
        floor = masonry(x + 3, y, 16, 8, rgb(0xD8D1C3), rgb(0xBDB5A6))
        if noise(x, y, sides) < 0.015:
            floor = lit(floor, -0.12)
        if (standing(x, y - 2) or wall(x + 2, y)) and noise(x / 2, y / 2, sides) < 0.2:
            floor = mix(floor, rgb(0x7D9155), 0.6)
        if standing(x - 1, y) or standing(x, y - 1):
            return mix(floor, rgb(0x2B2E45), 0.45)
        if standing(x - 3, y) or standing(x, y - 2):
            return mix(floor, rgb(0x2B2E45), 0.25)
        return floor

    return shade


def pipes(sides: int) -> Shader:
    bore, collar, steel = 15, 18, rgb(0xE3E9EF)
    # The radius of the cap in the middle. A plain run of pipe has none, nor its shadow.
    hub = {0: 13, 1: 20, 2: -3, 3: 21, 4: 21}[sides.bit_count()]

    def metal(off_axis: float, colour: Colour) -> Colour:
        """Round, and lit from straight above, so that it can be turned."""
        if off_axis > 0.93:
            return rgb(0x141B26)
        return lit(mix(colour, rgb(0x66788F), off_axis**2.6), max(0.7 - 3 * off_axis, 0))

    def shade(x: float, y: float) -> Colour:
        u, v = x - 32, y - 32
        arms = {NORTH: (-v, u), EAST: (u, v), SOUTH: (v, u), WEST: (-u, v)}
        spots = [(along, abs(off)) for side, (along, off) in arms.items() if sides & side]
        from_axis = min((math.hypot(min(along, 0), off) for along, off in spots), default=99)
        if sides == NORTH | EAST:
            bend = 22
            if u < bend and v > -bend:
                from_axis = abs(math.hypot(u - bend, v + bend) - bend)
        from_centre = math.hypot(u, v)
        for along, off in spots:
            if along > 27 and off < collar:
                seam = along < 28 or along > 31.5
                return lit(metal(off / collar, rgb(0xC3CEDA)), -0.35 if seam else 0)
        if from_centre < hub:
            bolt = math.hypot(abs(u) - hub * 0.53, abs(v) - hub * 0.53)
            if bolt < hub / 12 or abs(from_centre - hub * 0.55) < 0.5:
                return rgb(0x8494A8)
            return metal(max((from_centre / hub) ** 3, 0.25), steel)
        if from_axis < bore:
            return lit(metal(from_axis / bore, steel), min(from_centre - hub - 3, 0) / 10)
        plate = rgb(0x2C3A50)
        if max(abs(u), abs(v)) > 31.3:
            plate = lit(plate, -0.25)
        rivet = math.hypot(abs(u) - 26, abs(v) - 26)
        if rivet < 2:
            plate = lit(plate, 0.3 - rivet / 10)
        clearance = min(from_axis - bore, from_centre - hub)
        return lit(plate, min(clearance - 6, 0) / 14)

    return shade


def paving(x: float, y: float) -> Colour:
    slab = rgb(0xEFE9DD if (x // 8 + y // 8) % 2 else 0xE7E0D1)
    return lit(slab, -0.05 if noise(x, y) < 0.04 else 0)


def brickwork(x: float, y: float) -> Colour:
    course = y // 4
    x = (x + course % 2 * 4) % 16
    if int(x % 8) == 7 or int(y % 4) == 3:
        return rgb(0x3B2A30)
    bevel = 0.12 if int(y % 4) == 0 else 0
    return lit(rgb(0x84454A), bevel + (noise(x / 8, course) - 0.6) * 0.25)


def save(name: str, size: int, shaders: list[Shader], samples: int = 1) -> None:
    """Writes a strip, averaging `samples` squared spots for each pixel."""
    offsets = [(index + 0.5) / samples for index in range(samples)]
    rows = bytearray()
    for y in range(size):
        rows.append(0)
        for shader in shaders:
            for x in range(size):
                spots = [shader(x + dx, y + dy) for dx in offsets for dy in offsets]
                rows += bytes(round(sum(c) / len(spots)) for c in zip(*spots, strict=True))
    header = struct.pack(">IIBBBBB", size * len(shaders), size, 8, 2, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n"
    for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND"):
        png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    (Path(__file__).resolve().parent.parent / "assets" / "looks" / f"{name}.png").write_bytes(png)


def main() -> None:
    save("lines", 64, [lines(sides) for sides in SIX])
    save("hedges", 64, [hedges(sides) for sides in SIX], samples=2)
    save("dungeon", 32, [dungeon(sides) for sides in range(16)])
    save("pipes", 64, [pipes(sides) for sides in SIX], samples=3)
    save("bricks", 16, [paving, brickwork])


if __name__ == "__main__":
    main()
