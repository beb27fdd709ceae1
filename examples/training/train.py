"""Trains the tube reader's two networks on generated screenshots. docs/screenshots.md gives the commands."""

import argparse
import itertools
import random
import time
from collections import Counter, deque
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

import samples
from networks import Finder, StripReader, export, restore

SCENES_PER_STEP = 8
# Of each step's scenes, the hardest few come round again, a few times at most: some cannot be read at all.
REPLAYS_PER_STEP, MOST_REPLAYS, REPLAY_BACKLOG = 3, 3, 600
STEPS_PER_REPORT = 200
Losses = dict[str, Tensor]


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised updates. PyTorch's own takes only matrices and works in bfloat16."""

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                update = weight.grad.add(momentum.mul_(0.9).add_(weight.grad), alpha=0.9).flatten(1)
                update /= update.norm() + 1e-7
                for _ in range(4):
                    gram = update @ update.T
                    update = torch.addmm(update, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), update, beta=3.4445)
                weight.mul_(1 - 0.02 * group["lr"]).sub_(update.view(weight.shape), alpha=group["lr"])


def recoloured(pictures: list[np.ndarray]) -> Tensor:
    """One scene's pictures with their channels swapped and their contrast changed alike."""
    rgb = torch.from_numpy(np.stack(pictures)[..., random.sample(range(3), 3)]).permute(0, 3, 1, 2) / 255
    gain = random.uniform(0.55, 1) if random.random() < 0.3 else 1
    return rgb * gain + random.uniform(0, 1 - gain)


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    return (values * mask).sum() / mask.sum().clamp_min(1)


def finder_losses(finder: Finder, scenes: list[samples.Scene]) -> Losses:
    crops, targets = zip(*map(samples.finder_sample, scenes))
    target = torch.from_numpy(np.stack(targets))
    output = finder(torch.cat([recoloured([crop]) for crop in crops]))
    spine, known = target[:, 0] == 1, target[:, 0] != samples.UNKNOWN
    error = (output[:, 1:5] - target[:, 1:5]).abs()
    return {
        "spine": 8 * masked_mean(log_loss(output[:, 0] - 2, spine.float(), reduction="none") * (1 + spine), known),
        "sides": masked_mean(error[:, 0] + 2 * error[:, 1], spine),
        "ends": masked_mean(error[:, 2:], target[:, 5:] * spine[:, None]) * 2,
    }


def strip_losses(reader: StripReader, scenes: list[samples.Scene]) -> tuple[Losses, list[float]]:
    """The losses, and how badly each scene was read."""
    boards = [*map(samples.strip_samples, scenes)]
    pictures = [recoloured([strip[0] for strip in board]) for board in boards if board]
    output = reader(torch.cat(pictures), [*map(len, pictures)])
    _, rows, facts = zip(*itertools.chain(*boards))
    rows, facts = torch.from_numpy(np.stack(rows)), torch.tensor(facts, dtype=torch.float32)
    real, whole = facts[:, 0], output[:, 8:13].mean(2)
    real_rows, in_slot = real[:, None].expand_as(rows[:, 0]), rows[:, 0] != samples.OUTSIDE
    content = 3 * functional.cross_entropy(output[:, :5], rows[:, 0].long(), reduction="none")
    phase = (output[:, 5:7] - rows[:, 1:3]).square().sum(1)
    belief = log_loss(whole[:, 0] * 3, real, reduction="none")
    errors = ((content * real_rows + phase * in_slot).mean(1) + belief).detach()
    losses = {
        "content": masked_mean(content, real_rows),
        "phase": masked_mean(phase, in_slot),
        "frame": masked_mean(log_loss(output[:, 7], rows[:, 3], reduction="none"), real_rows),
        "real": 2 * belief.mean(),
        "ball": 0.4 * masked_mean(log_loss(whole[:, 1] * 3, facts[:, 1], reduction="none"), real),
        "widths": masked_mean((whole[:, 2:] / 4 - facts[:, 2:]).abs().sum(1), real),
    }
    return losses, [max(board.tolist(), default=0) for board in errors.split([*map(len, boards)])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=Path, help="a folder written by the screenshots example")
    parser.add_argument("weights", type=Path, help="the folder of finder.bin and strips.bin; training goes on from any there")
    parser.add_argument("--steps", type=int, default=20000)
    parser.add_argument("--rates", type=float, nargs=2, default=[0.02, 0.0], help="the first and last learning rate")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    random.seed(options.seed)

    networks = nn.ModuleDict({"finder": Finder(), "strips": StripReader()})
    files = {network: options.weights / f"{name}.bin" for name, network in networks.items()}
    for network, file in files.items():
        if file.exists():
            restore(network, file)
    networks.to(memory_format=torch.channels_last)
    inner = [layer.conv.weight for network in networks.values() for layer in network.layers[:-1]]
    others = [weight for weight in networks.parameters() if all(weight is not own for own in inner)]
    optimizers = [(Muon(inner, {"lr": 0}), 1), (torch.optim.AdamW(others, weight_decay=0, fused=True), 0.2)]
    average = torch.optim.swa_utils.AveragedModel(networks, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(0.93), use_buffers=True)

    totals: Counter[str] = Counter()
    hard: deque[tuple[Path, int]] = deque()
    for step in range(options.steps):
        if step % STEPS_PER_REPORT == 0:
            labels = sorted(options.screenshots.glob("*.json"))
        chosen = [hard.popleft() for _ in range(REPLAYS_PER_STEP if len(hard) > REPLAY_BACKLOG else 0)]
        chosen += [(path, 0) for path in random.sample(labels, SCENES_PER_STEP - len(chosen))]
        scenes = [samples.load(path) for path, _ in chosen]
        losses, errors = strip_losses(networks["strips"], scenes)
        losses |= finder_losses(networks["finder"], scenes)
        hardest = [(path, replays + 1) for _, (path, replays) in sorted(zip(errors, chosen)) if replays < MOST_REPLAYS]
        hard.extend(hardest[-REPLAYS_PER_STEP:])
        networks.zero_grad()
        sum(losses.values()).backward()
        first, last = options.rates
        rate = (first + (last - first) * step / options.steps) * min(1, (step + 1) / 30)
        for optimizer, share in optimizers:
            optimizer.param_groups[0]["lr"] = rate * share
            optimizer.step()
        totals.update({name: loss.item() / STEPS_PER_REPORT for name, loss in losses.items()})
        if step % 10 == 9:
            average.update_parameters(networks)
        if (step + 1) % STEPS_PER_REPORT == 0:
            print(step + 1, f"{time.process_time():.0f}s", *(f"{name} {loss:.3f}" for name, loss in totals.items()), flush=True)
            totals.clear()
            for network, file in zip(average.module.values(), files.values()):
                export(network, file)


if __name__ == "__main__":
    main()
