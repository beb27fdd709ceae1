"""Cuts the slot reader's inputs as src/sight/tubes/slots.rs does."""

import random
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scenes import Scene, resample, spread

SIDE = 24
# A patch is this many slots wide and high.
ACROSS, DOWN = 1.4, 1.6
EMPTY, FILLED, HIDDEN = range(3)
MOST_SLOTS = 56
STAMPED_SHARE = 0.12


@dataclass
class Slots:
    # Red, green and blue from 0 to 1.
    pixels: np.ndarray
    # For each slot: its tube, its level, its content, and a number that like slots share.
    facts: np.ndarray


def samples(scene: Scene) -> Slots | None:
    label = scene.label
    shut = {tube - 1 for obstacle in label["obstacles"] if obstacle["effect"] == "shut" for tube in obstacle["tubes"]}
    tubes = [tube for tube in range(len(label["boxes"])) if tube not in shut]
    random.shuffle(tubes)
    # The reader is a little off about all of a board's slots alike, and a little more about each.
    sloppy = random.choice([0.3, 0.6, 1, 1, 1.6])
    wider, taller, lower = spread(0.88, 1.14), spread(0.95, 1.05), random.gauss(0, 0.05 * sloppy)
    patches, facts, places, names = [], [], [], {}
    for tube in tubes:
        slots, units, lifted = label["slots"][tube], label["tubes"][tube], label["lifted"][tube]
        if len(patches) > MOST_SLOTS:
            break
        width, height = slots[-1][2] * wider * spread(0.97, 1.03), slots[-1][3] * taller
        aside, sunk = random.gauss(0, 0.025 * sloppy), lower + random.gauss(0, 0.04 * sloppy)
        for level, slot in enumerate(slots):
            unit = units[level] if level < len(units) else None
            left, top, across, down = lifted if lifted and level == len(units) - 1 else slot
            x, y = left + across / 2 + aside * width, top + down / 2 + (sunk + random.gauss(0, 0.025 * sloppy)) * height
            # What is smaller than its slot may sit anywhere in it.
            shown = min(height, width)
            y += random.gauss(0, 0.12) * (height - shown)
            box = [x - ACROSS * width / 2, y - DOWN * shown / 2, ACROSS * width, DOWN * shown]
            patches.append(resample(scene.picture, box, (SIDE, SIDE)))
            content = EMPTY if unit is None else HIDDEN if unit == "?" else FILLED
            facts.append((tube, level, content, names.setdefault(unit, len(names))))
            places.append((x / scene.picture.width - 0.5, y / scene.picture.height - 0.5))
    if len({tube for tube, *_ in facts}) < 2:
        return None
    known = np.array(facts)
    pixels = np.stack(patches).astype(np.float32) / 255
    if random.random() < STAMPED_SHARE:
        stamp_icons(pixels, known)
    return Slots(relit(pixels, known[:, 1], np.array(places)), known)


def stamp_icons(pixels: np.ndarray, facts: np.ndarray) -> None:
    """Gives each colour an icon, and makes two colours of some by two icons: the painter has few such twins."""
    side, ink, opacity = random.randint(7, 12), random.choice([0, 1, 1]), random.uniform(0.5, 1)
    icons: dict[int, np.ndarray] = {}
    for patch, fact in zip(pixels, facts):
        if fact[2] == FILLED:
            fact[3] += 100 * (fact[3] % 3 > 0 and random.random() < 0.5)
            if fact[3] not in icons:
                blob = Image.fromarray(np.random.normal(0.6, 1.5, (4, 4)).astype(np.float32))
                disc = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, side)] * 2)) < 1.1
                icons[fact[3]] = (np.asarray(blob.resize((side, side), Image.Resampling.BICUBIC)).clip(0, 1) * disc)[..., None]
            y, x = ((SIDE - side) // 2 + round(random.gauss(0, 0.6)) for _ in range(2))
            middle = patch[y : y + side, x : x + side]
            middle += (ink - middle) * icons[fact[3]] * opacity


def relit(pixels: np.ndarray, levels: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Other paints, a sheen on one end of the glass, and the uneven light of a photograph."""
    pixels = pixels[..., random.sample(range(3), 3)]
    for level, chance, way in ((0, 0.1, 1), (levels.max(), 0.05, -1)):
        if random.random() < chance:
            ramp = np.clip(np.linspace(-way, way, SIDE) * random.uniform(0.5, 2) + random.uniform(0.3, 1), 0, 1)
            veil = ramp[:, None, None] * random.uniform(0.1, 0.45)
            pixels[levels == level] += veil * (random.choice([0, 1, 1]) - pixels[levels == level])
    if random.random() < 0.1:
        slopes = np.random.normal(0, 0.12, (2, 1)) + np.random.normal(0, 0.04, (2, 3))
        pixels = pixels * (1 + places @ slopes)[:, None, None] * random.uniform(0.8, 1.2)
        pixels += np.random.normal(0, 0.012, pixels.shape) + random.uniform(0, 0.08)
    elif random.random() < 0.15:
        pixels = pixels * random.uniform(0.55, 1)
    return pixels.clip(0, 1).astype(np.float32)
