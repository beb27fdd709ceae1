"""Puts ice, clay, chains and shapes of no known meaning on tubes, and ornaments that every tube has."""

import math
import random

from PIL import Image, ImageDraw

from overlays import any_paint
from scenes import Box, Scene, spread

# A mark is drawn this many pixels to a tube's width, and then scaled.
SCALE = 40


def add(scene: Scene) -> None:
    """Labels the box of each mark. What every tube bears is how the game draws its tubes, and no mark."""
    label = scene.label
    tubes = [*range(len(label["boxes"]))]
    is_ornament = random.random() < 0.3
    width, height = label["boxes"][0][2:]
    if is_ornament:
        tall = spread(0.2, 0.6)
        across, rise = spread(0.4, 1.3), random.choice([-tall / 2, height / width, height / width + tall / 2])
    else:
        # An empty tube with a mark on it is a locked one.
        tubes = [tube for tube in tubes if label["tubes"][tube]]
        tubes = random.sample(tubes, min(random.choice([1, 1, 1, 2, 3]), len(tubes) // 2))
        tall = min(spread(0.5, 1.5), height / width) if random.random() < 0.75 else height / width * random.uniform(0.5, 1.1)
        across = random.uniform(0.95, 1.5) if tall > 1 or random.random() < 0.6 else random.uniform(0.6, 1)
        rise = random.choice([tall / 2 - random.uniform(0, 0.25), random.uniform(tall / 2, height / width - tall / 2)])
    state, is_varied = random.random(), is_ornament and random.random() < 0.4
    drawn = drawing(random.Random(state), across, tall, any_paint() if random.random() < 0.6 else icy())
    for tube in tubes:
        x, y, width, height = label["boxes"][tube]
        if label["signs"][tube] or (not is_ornament and rise * width > height):
            continue
        up = rise if not is_ornament or rise < 0 else rise + (height - label["boxes"][0][3]) / width
        box: Box = [x + width * (1 - across) / 2, y + height - (up + tall / 2) * width, across * width, tall * width]
        own = drawing(random.Random(state), across, tall, any_paint()) if is_varied else drawn
        own = own.resize((max(round(box[2]), 1), max(round(box[3]), 1)), Image.Resampling.BILINEAR)
        scene.picture.paste(own, (round(box[0]), round(box[1])), own)
        label["marks"][tube] = None if is_ornament else box


def icy() -> tuple[int, ...]:
    red = random.randint(130, 235)
    return red, random.randint(max(red, 200), 250), 255


def drawing(dice: random.Random, across: float, tall: float, paint: tuple[int, ...]) -> Image.Image:
    width, height = round(across * SCALE), round(tall * SCALE)
    picture = Image.new("RGBA", (width, height), (*paint, 0))
    pen, kind = ImageDraw.Draw(picture), dice.randrange(6)
    edge = dice.choice([(255, 255, 255, 240), (255, 255, 255, 240), (20, 20, 20, 220), (*paint, 255)])
    line, opacity = dice.randint(1, 3), dice.choice([255, dice.randint(120, 230)])

    def shade() -> tuple[int, ...]:
        gain = dice.uniform(0.75, 1.2)
        return *(min(int(value * gain), 255) for value in paint), opacity

    def anywhere() -> tuple[float, float]:
        return dice.uniform(0, width), dice.uniform(0, height)

    if kind < 2:
        pen.rounded_rectangle([0, 0, width - 1, height - 1], dice.uniform(0, 0.4) * min(width, height), shade(), edge, line)
    elif kind == 2:
        teeth = dice.randint(3, 7)
        ridge = [(width * at / teeth, min(height, SCALE) * dice.uniform(0, 0.6)) for at in range(teeth + 1)]
        pen.polygon([*ridge, (width - 1, height - 1), (0, height - 1)], shade(), edge, line)
    elif kind == 3:
        for _ in range(int(8 * across * tall) + 3):
            (x, y), radius = anywhere(), SCALE * dice.uniform(0.15, 0.35)
            pen.regular_polygon((x, y, radius), dice.randint(5, 9), dice.randrange(90), shade(), edge)
    elif kind == 4:
        for start in (0, width):
            pen.line([start, 0, width - start, height], edge, 8 + line)
            pen.line([start, 0, width - start, height], shade(), 6)
    else:
        corners, dent = dice.randint(3, 8) * 2, dice.uniform(0.5, 1)
        reach = [(at / corners * math.tau, dent if at % 2 else 1) for at in range(corners)]
        star = [(width / 2 * (1 + out * math.sin(turn)), height / 2 * (1 - out * math.cos(turn))) for turn, out in reach]
        pen.polygon(star, shade(), edge, line)
    for _ in range(dice.choice([0, 1, 3]) if kind < 3 else 0):
        pen.polygon([anywhere(), anywhere(), anywhere()], shade() if dice.random() < 0.6 else (255, 255, 255, opacity))
    return picture
