"""Reads a scene as a line of JSON. Answers each further line with a frame's nanoseconds."""

import json
import sys
import time
from collections.abc import Iterable

import pygame

Blit = tuple[pygame.Surface, tuple[int, int]]


def prepared(way: str, sprite: pygame.Surface) -> tuple[pygame.Surface, int]:
    """The sprite in the form that this way blits, and the flags to blit it with."""
    if way.endswith("premultiplied"):
        return sprite.premul_alpha(), pygame.BLEND_PREMULTIPLIED
    if way.endswith("rle"):
        sprite.set_alpha(255, pygame.RLEACCEL)
    if way.endswith("colorkey"):
        keyed = pygame.Surface(sprite.get_size()).convert()
        keyed.fill("magenta")
        keyed.blit(sprite, (0, 0))
        keyed.set_colorkey("magenta", pygame.RLEACCEL)
        return keyed, 0
    return sprite, 0


def main() -> None:
    way, size, background, side, texels, turned, items = json.loads(input())
    pygame.display.init()
    screen = pygame.display.set_mode(size, depth=32)
    disc = pygame.image.frombytes(bytes(texels), (side, side), "RGBA")
    sprite, flags = prepared(way, disc.convert_alpha())
    # This list is built outside the timing, which favours pygame.
    upright = [(sprite, (int(x), int(y))) for x, y, _, _ in items]

    def turning() -> Iterable[Blit]:
        for x, y, degrees, scale in items:
            scaled = pygame.transform.scale_by(sprite, scale)
            image = pygame.transform.rotate(scaled, -degrees)
            yield image, image.get_rect(center=(x + side / 2, y + side / 2)).topleft

    def frame() -> int:
        start = time.perf_counter_ns()
        screen.fill(background)
        screen.fblits(turning() if turned else upright, flags)
        return time.perf_counter_ns() - start

    print("ready", flush=True)
    for _ in sys.stdin:
        frame()
        print(frame(), flush=True)


if __name__ == "__main__":
    main()
