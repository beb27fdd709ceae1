"""Real screenshots: labels.jsonl says what is on each, and rearranging one gives any number of boards."""

import copy
import json
import random
from collections import Counter
from pathlib import Path

from PIL import Image, ImageOps

from scenes import SUFFIXES, Box, Scene

LABELS = Path(__file__).with_name("labels.jsonl")
# No network sees a tube wider than this many pixels, and small pictures are quick to cut from.
TUBE_WIDTH = 44
LONGEST_SIDE = 900


def load(folder: Path) -> list[Scene]:
    """The labelled pictures that the folder has, but for those that are set aside to measure with."""
    scenes = []
    for label in map(json.loads, LABELS.read_text().splitlines()):
        path = next((path for suffix in SUFFIXES if (path := folder / (label["name"] + suffix)).exists()), None)
        if path and not label["set_aside"]:
            picture = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
            picture = turned(picture, label["fold"]) if "fold" in label else picture
            zoom = min(1, TUBE_WIDTH / label["boxes"][0][2] if label["boxes"] else LONGEST_SIDE / max(picture.size))
            for box in label["boxes"] + label["decoys"] + sum(label["slots"], []) + [*filter(None, label["signs"] + label["lifted"])]:
                box[:] = [value * zoom for value in box]
            size = (round(picture.width * zoom), round(picture.height * zoom))
            scenes.append(Scene(picture.resize(size, Image.Resampling.BILINEAR), label))
    return scenes


def turned(picture: Image.Image, fold: int) -> Image.Image:
    """As `Fold::turn` in src/sight/tubes/sideways.rs, which puts each row's closed end at the bottom."""
    picture.paste(ImageOps.mirror(picture.crop((0, 0, fold, picture.height))))
    return picture.transpose(Image.Transpose.TRANSPOSE)


def pick(scenes: list[Scene]) -> Scene:
    """Each skin is as likely as another, however many pictures it has."""
    counts = Counter(scene.label["skin"] for scene in scenes)
    return random.choices(scenes, [1 / counts[scene.label["skin"]] for scene in scenes])[0]


def rearranged(original: Scene) -> Scene:
    """A copy in which units at one height have changed tubes. Top units stay, since they may look otherwise."""
    scene = Scene(original.picture.copy(), copy.deepcopy(original.label))
    label = scene.label
    tubes = [tube for tube, sign in enumerate(label["signs"]) if not sign]
    for level in range(max(map(len, label["tubes"]), default=0) if random.random() < 0.5 else 0):
        buried = [tube for tube in tubes if level + 1 < len(label["tubes"][tube])]
        for tube in buried:
            source = random.choice(buried)
            place = band(label, tube, level)
            piece = original.picture.crop(band(label, source, level)).resize((place[2] - place[0], place[3] - place[1]))
            scene.picture.paste(piece, place)
            label["tubes"][tube][level] = original.label["tubes"][source][level]
    return scene


def band(label: dict[str, list[list[Box]]], tube: int, level: int) -> tuple[int, ...]:
    x, y, width, height = label["slots"][tube][level]
    return tuple(map(round, (x, y, x + width, y + height)))
