"""How wrong the networks are about some scenes."""

import itertools
import random
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

import slot_samples
import tile_samples
import tube_samples
from scenes import Scene
from tube_samples import OUTSIDE, UNKNOWN

Network = Callable[..., Tensor]
# The losses by name, and how badly each scene was read.
Verdict = tuple[dict[str, Tensor], list[float]]
CROPS_PER_SCENE = 2
# Of the slot reader's outputs, this many place the slot.
AXES = 10


def recoloured(pictures: list[np.ndarray]) -> Tensor:
    """One scene's pictures with their channels swapped and their contrast changed alike."""
    rgb = torch.from_numpy(np.stack(pictures)[..., random.sample(range(3), 3)]).permute(0, 3, 1, 2) / 255
    gain = random.uniform(0.55, 1) if random.random() < 0.3 else 1
    return rgb * gain + random.uniform(0, 1 - gain)


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    return (values * mask).sum() / mask.sum().clamp_min(1)


def of_finder(finder: Network, scenes: list[Scene]) -> Verdict:
    scenes = [*map(tube_samples.varied, scenes)]
    crops, targets = zip(*(tube_samples.finder_sample(scene) for scene in scenes for _ in range(CROPS_PER_SCENE)))
    target = torch.from_numpy(np.stack(targets))
    output = finder(torch.cat([recoloured([crop]) for crop in crops]))
    is_spine, known = target[:, 0] == 1, target[:, 0] != UNKNOWN
    spine = 8 * log_loss(output[:, 0] - 2, is_spine.float(), reduction="none") * (1 + target[:, 7])
    error = (output[:, 1:5] - target[:, 1:5]).abs()
    losses = {
        "spine": masked_mean(spine, known),
        "sides": masked_mean(error[:, 0] + 2 * error[:, 1], is_spine),
        "ends": masked_mean(error[:, 2:], target[:, 5:7] * target[:, 7:]) * 2,
    }
    return losses, (spine * known).view(len(scenes), -1).sum(1).tolist()


def of_strips(reader: Network, scenes: list[Scene]) -> Verdict:
    boards = [tube_samples.strip_samples(tube_samples.varied(scene)) for scene in scenes]
    pictures = [recoloured([strip.pixels for strip in board]) for board in boards if board]
    output = reader(torch.cat(pictures), [*map(len, pictures)])
    strips = [*itertools.chain(*boards)]
    rows = torch.from_numpy(np.stack([strip.rows for strip in strips]))
    facts = torch.tensor([strip.facts for strip in strips], dtype=torch.float32)
    whole, is_tube = output[:, 8:15].mean(2), facts[:, 0] == 1

    def fact(index: int) -> Tensor:
        return log_loss(whole[:, index] * 3, facts[:, index].clamp_min(0), reduction="none") * (facts[:, index] != UNKNOWN)

    tube_rows, in_slot = is_tube[:, None].expand_as(rows[:, 0]), rows[:, 0] != OUTSIDE
    content = 3 * functional.cross_entropy(output[:, :5], rows[:, 0].long(), reduction="none")
    phase = (output[:, 5:7] - rows[:, 1:3]).square().sum(1)
    sign = 4 * log_loss(output[:, 15] * 3, rows[:, 4], reduction="none") * (1 + 3 * rows[:, 4])
    mark = 2 * log_loss(output[:, 16] * 3, rows[:, 5], reduction="none") * (1 + rows[:, 5])
    real, obscured, shut = fact(0), fact(5), fact(6)
    errors = (((content + sign + mark) * tube_rows + phase * in_slot).mean(1) + real + obscured + shut).detach()
    losses = {
        "content": masked_mean(content, tube_rows),
        "phase": masked_mean(phase, in_slot),
        "frame": 2 * masked_mean(log_loss(output[:, 7], rows[:, 3], reduction="none"), tube_rows),
        "sign": masked_mean(sign, tube_rows),
        "mark": masked_mean(mark, tube_rows),
        "real": 4 * real.mean(),
        "ball": 0.4 * masked_mean(fact(1), is_tube),
        "widths": masked_mean((whole[:, 2:5] / 4 - facts[:, 2:5]).abs().sum(1), is_tube),
        "obscured": 1.5 * obscured.mean(),
        "shut": 1.5 * shut.mean(),
    }
    return losses, [max(board.tolist(), default=0) for board in errors.split([*map(len, boards)])]


def likeness(output: Tensor, facts: Tensor) -> Tensor:
    """The log odds that two slots of one board hold the same, as src/sight/tubes/slots.rs has them."""
    points, (reach, sharpness, heed) = output[:, :AXES], output[:, AXES : AXES + 3].T
    apart = ((points[:, None] - points[None]).square().sum(2) + 0.01).log()
    is_elsewhere = (facts[:, None, :2] != facts[None, :, :2]).all(2)
    noise = apart.detach().masked_fill(~is_elsewhere, 3).amin(1).median()
    reach, sharpness = reach + (0.15 + 0.1 * heed) * noise, (0.3 + sharpness).clamp(-2, 2).exp()
    return (sharpness[:, None] + sharpness[None]) * (reach[:, None] + reach[None] - apart)


def of_slots(reader: Network, scenes: list[Scene]) -> Verdict:
    boards = [slot_samples.samples(tube_samples.varied(scene, may_hide=False)) for scene in scenes]
    pixels = torch.from_numpy(np.concatenate([board.pixels for board in boards if board])).permute(0, 3, 1, 2)
    outputs = iter(reader(pixels).split([len(board.facts) for board in boards if board]))
    pairs, contents, errors = [], [], []
    for board in boards:
        if not board:
            errors.append(0.0)
            continue
        output, facts = next(outputs), torch.from_numpy(board.facts)
        is_same, is_empty = facts[:, None, 3] == facts[None, :, 3], facts[:, 2] == slot_samples.EMPTY
        # What is behind empty glass differs most, and matters least.
        weight = (1 - torch.eye(len(facts))) * torch.where(is_empty[:, None] & is_empty[None], 0.3, 1)
        pairs.append((log_loss(likeness(output, facts), is_same.float(), reduction="none") * weight).sum() / len(facts))
        contents.append(functional.cross_entropy(2 * output[:, AXES + 3 :], facts[:, 2]))
        errors.append(pairs[-1].item())
    return {"pairs": torch.stack(pairs).mean(), "content": torch.stack(contents).mean()}, errors


def of_digits(digits: Network, scenes: list[Scene]) -> Verdict:
    boards = [*map(tile_samples.samples, scenes)]
    patches, numbers = zip(*itertools.chain(*boards))
    scores = digits(torch.from_numpy(np.stack(patches))[:, None])
    errors = functional.cross_entropy(scores, torch.tensor(numbers), reduction="none")
    return {"number": errors.mean()}, [board.sum().item() for board in errors.split([*map(len, boards)])]
