"""Cuts the networks' inputs and targets from generated screenshots."""

import json
import math
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

Box = list[float]
CELL = 4
CROP_WIDTH, CROP_HEIGHT = 144, 176
STRIP_WIDTH, STRIP_HEIGHT = 24, 128
OUTSIDE, EMPTY, FILLED, HIDDEN, LIFTED = range(5)
UNKNOWN = -1.0


@dataclass
class Scene:
    picture: Image.Image
    label: dict


def load(label_path: Path) -> Scene:
    jpeg = label_path.with_suffix(".jpg")
    picture = Image.open(jpeg if jpeg.exists() else label_path.with_suffix(".png"))
    label = json.loads(label_path.read_text())
    if random.random() < 0.5:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        for box in label["boxes"] + label["decoys"] + label["clutter"] + sum(label["slots"], []):
            box[0] = picture.width - box[0] - box[2]
    return Scene(picture, label)


def spread(low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def resample(picture: Image.Image, box: Box, size: tuple[int, int]) -> np.ndarray:
    """Past the picture's edge, its last pixels repeat."""
    x, y, width, height = box
    if x < 0 or y < 0 or x + width > picture.width or y + height > picture.height:
        step_x, step_y = width / size[0], height / size[1]
        left, top = (min(max(math.ceil(-at / step), 0), side - 1) for at, step, side in ((x, step_x, size[0]), (y, step_y, size[1])))
        right = max(min(math.floor((picture.width - x) / step_x), size[0]), left + 1)
        bottom = max(min(math.floor((picture.height - y) / step_y), size[1]), top + 1)
        xs = [min(max(x + at * step_x, end), picture.width - 1 + end) for end, at in enumerate((left, right))]
        ys = [min(max(y + at * step_y, end), picture.height - 1 + end) for end, at in enumerate((top, bottom))]
        inside = picture.resize((right - left, bottom - top), Image.Resampling.BILINEAR, (xs[0], ys[0], xs[1], ys[1]))
        return np.pad(np.asarray(inside), ((top, size[1] - bottom), (left, size[0] - right), (0, 0)), mode="edge")
    return np.asarray(picture.resize(size, Image.Resampling.BILINEAR, (x, y, x + width, y + height)))


def finder_sample(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """A crop, and per cell: spine, offset, width, reach up, reach down, and whether each reach ends in the crop."""
    picture, boxes = scene.picture, scene.label["boxes"]
    wanted = spread(12, 22) if random.random() < 0.55 else spread(6.5, 46)
    zoom = wanted / (boxes[0][2] if boxes else 24)
    zooms = np.array([zoom, zoom * spread(0.85, 1.18)])
    span = np.array([CROP_WIDTH, CROP_HEIGHT]) / zooms
    corner = np.array([random.uniform(-0.1 * side, limit - 0.9 * side) for side, limit in zip(span, picture.size)])
    target = np.zeros((7, CROP_HEIGHT // CELL, CROP_WIDTH // CELL), np.float32)
    xs = (np.arange(target.shape[2]) + 0.5) * CELL
    ys = (np.arange(target.shape[1]) + 0.5) * CELL
    for index, box in enumerate(boxes + scene.label["decoys"]):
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
            values = [1, off[columns] / width * 2, math.log(width / 16), *ends, top > 0, top + height < CROP_HEIGHT]
            for plane, value in zip(target, values):
                plane[spine] = value
    return resample(picture, [*corner, *span], (CROP_WIDTH, CROP_HEIGHT)), target


def false_tube(scene: Scene, like: Box) -> Box | None:
    """A box where the finder or a gap in a row might suggest a tube."""
    x, y, width, height = like
    kind, clutter = random.random(), scene.label["clutter"]
    if kind < 0.35:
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


def strip_samples(scene: Scene) -> list[tuple[np.ndarray, np.ndarray, list[float]]]:
    """Per strip: pixels; per row content, phase and in-frame; and real, ball, offset, width, unit width."""
    label = scene.label
    # Sometimes the finder offers an advert and no tube at all.
    count = len(label["boxes"]) if random.random() < 0.96 else 0
    width = spread(8, 45)
    like = max(label["boxes"][:count], key=lambda box: box[3], default=[40, 40, width, width * spread(1.5, 7)])
    chosen = [(index, label["boxes"][index]) for index in random.sample(range(count), min(count, random.randint(3, 10)))]
    false = [box for box in label["decoys"] if count and random.random() < 0.9]
    false += [false_tube(scene, like) for _ in range(random.choice([0, 0, 1, 2, 3, 5]) if count else 5)]
    chosen += [(None, box) for box in false if box]
    sloppy = random.choice([0.2, 0.3, 0.6, 1, 1.8])
    tallest, usual_width = like[3] * math.exp(random.gauss(0, 0.06)), like[2] * math.exp(random.gauss(0, 0.09))
    below, above = min(0.12 * tallest, 0.6 * usual_width), min(0.33 * tallest, 1.6 * usual_width)
    span, shift = below + tallest + above, random.gauss(0, 0.25) * below
    samples = []
    for index, (x, y, width, height) in chosen:
        middle = x + width / 2 + random.gauss(0, 0.06 * sloppy) * width
        top = y + height + below - span + shift + min(max(random.gauss(0, 0.2 * sloppy), -0.6), 1) * below
        pixels = resample(scene.picture, [middle - 0.75 * usual_width, top, 1.5 * usual_width, span], (STRIP_WIDTH, STRIP_HEIGHT))
        rows = np.zeros((4, STRIP_HEIGHT // 2), np.float32)
        facts = [0.0, UNKNOWN, 0.0, 0.0, 0.0]
        if index is not None:
            ys = top + (np.arange(STRIP_HEIGHT // 2) + 0.5) * span / (STRIP_HEIGHT // 2)
            rows[3] = np.clip(np.minimum(ys - y, y + height - ys) / (ys[1] - ys[0]) + 0.5, 0, 1)
            label_rows(rows, ys, label["slots"][index], label["tubes"][index], label["lifted"][index])
            ball = {"water": 0.0, "ball": 1.0, "either": 0.0}[label["rules"]]
            widths = [math.log(own / usual_width) for own in (width, label["slots"][index][0][2])]
            facts = [1.0, ball, (x + width / 2 - middle) / usual_width, *widths]
        samples.append((pixels, rows, facts))
    return samples


def label_rows(rows: np.ndarray, ys: np.ndarray, slots: list[Box], units: list, lifted: Box | None) -> None:
    contents = [HIDDEN if unit == "?" else FILLED for unit in units[: -1 if lifted else None]]
    parts = list(zip(slots, contents + [EMPTY] * len(slots))) + ([(lifted, LIFTED)] if lifted else [])
    for (_, top, _, height), content in reversed(parts):
        inside = slice(*ys.searchsorted([top, top + height]))
        angle = (ys[inside] - top - height / 2) / height * math.tau
        rows[0, inside], rows[1, inside], rows[2, inside] = content, np.cos(angle), np.sin(angle)
