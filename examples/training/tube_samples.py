"""Cuts the inputs and targets of the finder and the strip reader from a scene."""

import math
import random
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

import marks
import overlays
from scenes import Box, Scene, resample, share_under, shared, spread

CELL = 4
CROP_WIDTH, CROP_HEIGHT = 144, 176
STRIP_WIDTH, STRIP_HEIGHT = 24, 128
OUTSIDE, EMPTY, FILLED, HIDDEN, LIFTED = range(5)
UNKNOWN = -1.0
OBSCURED_SHARE = 0.18
MARKED_SHARE = 0.25


@dataclass
class Strip:
    pixels: np.ndarray
    # For each row: content, the phase's cosine and sine, in the frame, on a sign, and on a mark.
    rows: np.ndarray
    # Real, ball, offset, width, unit width, obscured and shut.
    facts: list[float]


def varied(scene: Scene, may_hide: bool = True) -> Scene:
    """Fills in what a real picture's label may leave out, then perhaps mirrors the scene, marks tubes and hides part of it."""
    label = scene.label
    for key in ("boxes", "slots", "decoys", "clutter", "obstacles"):
        label.setdefault(key, [])
    for key in ("lifted", "signs", "marks"):
        label.setdefault(key, [None] * len(label["boxes"]))
    if random.random() < 0.5:
        scene.picture = scene.picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        for box in label["boxes"] + label["decoys"] + label["clutter"] + sum(label["slots"], []) + [*filter(None, label["lifted"])]:
            box[0] = scene.picture.width - box[0] - box[2]
    if label["boxes"] and random.random() < MARKED_SHARE * (1 if may_hide else 0.3):
        marks.add(scene)
    elif may_hide and label["boxes"] and random.random() < OBSCURED_SHARE:
        overlays.obscure(scene)
    return scene


def visible_part(box: Box, overlay: Box | None) -> Box | None:
    """A tube's box without an end that the overlay hides, or nothing where too little is left."""
    x, y, width, height = box
    if not overlay or shared(box, overlay, 0) < 0.55 * width or not shared(box, overlay, 1):
        return box
    top = overlay[1] + overlay[3] if overlay[1] <= y else y
    bottom = overlay[1] if overlay[1] + overlay[3] >= y + height else y + height
    return [x, top, width, bottom - top] if bottom - top > min(0.8 * width, 0.6 * height) else None


def rarity(label: dict[str, Any], tube: int) -> float:
    """How much more often than a plain, filled tube this one is worth a look."""
    is_short = len(label["slots"][tube]) < max(map(len, label["slots"]))
    return 1 + 2 * (not label["tubes"][tube]) + 4 * is_short + 4 * bool(label["signs"][tube] or label["lifted"][tube] or label["marks"][tube])


def finder_sample(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """A crop, and per cell: spine, offset, width, reach up and down, whether each ends in the crop, and a weight."""
    picture = scene.picture
    boxes = [part for box in scene.label["boxes"] if (part := visible_part(box, scene.overlay))]
    decoys = scene.label["decoys"]
    wanted = spread(12, 22) if random.random() < 0.55 else spread(6.5, 46)
    zoom = wanted / next((box[2] for box in boxes + decoys), 24)
    zooms = np.array([zoom, zoom * spread(0.85, 1.18)])
    span = np.array([CROP_WIDTH, CROP_HEIGHT]) / zooms
    corner = np.array([random.uniform(-0.1 * side, limit - 0.9 * side) for side, limit in zip(span, picture.size)])
    if boxes and random.random() < 0.7:
        tubes = scene.label["boxes"]
        x, y, width, height = random.choices(tubes, [rarity(scene.label, tube) for tube in range(len(tubes))])[0]
        corner = np.array([x + width / 2, y + height / 2]) - span * np.random.uniform(0.1, 0.9, 2)
    target = np.zeros((8, CROP_HEIGHT // CELL, CROP_WIDTH // CELL), np.float32)
    xs = (np.arange(target.shape[2]) + 0.5) * CELL
    ys = (np.arange(target.shape[1]) + 0.5) * CELL
    for index, box in enumerate(boxes + decoys if boxes else []):
        (left, top), (width, height) = (box[:2] - corner) * zooms, box[2:] * zooms
        off, up, down = left + width / 2 - xs, ys - top, top + height - ys
        reach, inward = max(width / 4, 2.05), np.minimum(up, down)
        spine = np.ix_(inward > 0.15 * width, abs(off) < reach)
        near = np.ix_(inward > -0.1 * width, abs(off) < reach + 0.1 * width)
        target[0][near] = UNKNOWN
        # Locked tubes and logos look like tubes from afar; the strip reader tells them apart.
        if index < len(boxes):
            rows, columns = spine
            ends = [np.log(np.maximum(end[rows], 0) / 32 + 0.25) for end in (up, down)]
            # A short tube has few cells, and matters as much as a tall one.
            weight = min(max(4 * width / height, 1), 4)
            values = [1, off[columns] / width * 2, math.log(width / 16), *ends, top > 0, top + height < CROP_HEIGHT, weight]
            for plane, value in zip(target, values):
                plane[spine] = value
    return resample(picture, [*corner, *span], (CROP_WIDTH, CROP_HEIGHT)), target


def false_tube(scene: Scene, like: Box) -> Box | None:
    """A box where the finder or a gap in a row might suggest a tube."""
    x, y, width, height = like
    kind, clutter = random.random(), scene.label["clutter"]
    if kind < 0.45:
        x, y = random.choice(scene.label["boxes"] or [like])[:2]
        x += random.choice([-1, 1]) * width * random.uniform(0.6, 3)
    elif kind < 0.85 and clutter:
        left, top, across, down = random.choice(clutter)
        height = min(max(down * random.uniform(0.5, 1.2), 0.8 * width), 1.2 * height)
        x = left + random.choice([0, random.uniform(0, across - width)])
        y = top + random.choice([down - height, random.uniform(0, down - height)])
    else:
        height *= random.uniform(0.25, 1.1)
        x, y = random.uniform(0, scene.picture.width - width), random.uniform(-0.1 * height, scene.picture.height - 0.9 * height)
    for left, top, across, down in scene.label["boxes"]:
        if abs(left + across / 2 - x - width / 2) < 0.55 * width and min(top + down, y + height) - max(top, y) > 0.3 * min(height, down):
            return None
    return [x, y, width, height]


def obscurity(scene: Scene, box: Box, slots: list[Box] | None) -> float:
    """Whether the overlay hides a unit of this tube, or much of a place that has no tube to be seen."""
    if slots:
        hidden = max(share_under(slot, scene.overlay) for slot in slots)
        return 1 if hidden > 0.5 else UNKNOWN if hidden > 0.1 else 0
    hidden = share_under(box, scene.overlay)
    # A large advert beside the board looks the same as one over it.
    is_on_panel = any(share_under(box, piece) > 0.3 and piece[2] > 3 * box[2] for piece in scene.label["clutter"])
    return 1 if hidden > 0.4 else UNKNOWN if hidden > 0.05 or is_on_panel else 0


def strip_samples(scene: Scene) -> list[Strip]:
    label = scene.label
    parts = [visible_part(box, scene.overlay) for box in label["boxes"]]
    # Sometimes the finder offers an advert and no tube at all.
    seen = [(index, part) for index, part in enumerate(parts) if part] if random.random() < 0.97 else []
    width = spread(8, 45)
    models = [box for _, box in seen] or label["decoys"] or [[40, 40, width, width * spread(1.5, 7)]]
    like = max(models, key=lambda box: box[3])
    chosen = sorted(seen, key=lambda tube: random.expovariate(rarity(label, tube[0])))[: random.randint(3, 10)]
    false = [box for box in label["decoys"][:6] if random.random() < 0.9]
    false += [box for box, part in zip(label["boxes"], parts) if not part][:3]
    false += [false_tube(scene, like) for _ in range(random.choice([0, 0, 1, 1, 2, 5]) if seen else 4)]
    sloppy = random.choice([0.2, 0.3, 0.6, 1, 1.8])
    tallest, usual_width = like[3] * math.exp(random.gauss(0, 0.06)), like[2] * math.exp(random.gauss(0, 0.09))
    below, above = min(0.12 * tallest, 0.6 * usual_width), min(0.33 * tallest, 1.6 * usual_width)
    span, shift = below + tallest + above, random.gauss(0, 0.25) * below
    shut = {tube - 1 for obstacle in label["obstacles"] if obstacle["effect"] == "shut" for tube in obstacle["tubes"]}
    strips = []
    for index, box in [*chosen, *((None, box) for box in false if box)]:
        x, y, width, height = box
        middle = x + width / 2 + random.gauss(0, 0.06 * sloppy) * width
        top = y + height + below - span + shift + min(max(random.gauss(0, 0.2 * sloppy), -0.6), 1) * below
        pixels = resample(scene.picture, [middle - 0.75 * usual_width, top, 1.5 * usual_width, span], (STRIP_WIDTH, STRIP_HEIGHT))
        rows = np.zeros((6, STRIP_HEIGHT // 2), np.float32)
        if index is None:
            strips.append(Strip(pixels, rows, [0, UNKNOWN, 0, 0, 0, obscurity(scene, box, None), 0]))
            continue
        ys = top + (np.arange(STRIP_HEIGHT // 2) + 0.5) * span / (STRIP_HEIGHT // 2)
        slots, sign = label["slots"][index], label["signs"][index]
        rows[3] = inside(ys, box)
        rows[4] = inside(ys, sign) if sign and share_under(sign, scene.overlay) < 0.5 else 0
        rows[5] = inside(ys, label["marks"][index]) if label["marks"][index] else 0
        label_rows(rows, ys, slots, label["tubes"][index], label["lifted"][index])
        if box is not label["boxes"][index]:
            rows[:3, rows[3] == 0] = OUTSIDE
        ball = {"ball": 1, "water": 0, "either": 0}[label["rules"]] if index not in shut else UNKNOWN
        widths = [math.log(own / usual_width) for own in (width, slots[0][2])]
        offset = (x + width / 2 - middle) / usual_width
        strips.append(Strip(pixels, rows, [1, ball, offset, *widths, obscurity(scene, box, slots), index in shut]))
    return strips


def inside(ys: np.ndarray, box: Box) -> np.ndarray:
    """The share of each row that is in the box."""
    return np.clip(np.minimum(ys - box[1], box[1] + box[3] - ys) / (ys[1] - ys[0]) + 0.5, 0, 1)


def label_rows(rows: np.ndarray, ys: np.ndarray, slots: list[Box], units: list[int | str], lifted: Box | None) -> None:
    contents = [HIDDEN if unit == "?" else FILLED for unit in units[: -1 if lifted else None]]
    parts = list(zip(slots, contents + [EMPTY] * len(slots))) + ([(lifted, LIFTED)] if lifted else [])
    for (_, top, _, height), content in reversed(parts):
        within = slice(*ys.searchsorted([top, top + height]))
        angle = (ys[within] - top - height / 2) / height * math.tau
        rows[0, within], rows[1, within], rows[2, within] = content, np.cos(angle), np.sin(angle)
