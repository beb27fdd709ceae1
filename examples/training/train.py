"""Trains one of the reader's networks. docs/training.md gives the commands."""

import argparse
import random
import time
from collections import Counter, deque
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

import losses
import real
from networks import Digits, Finder, SlotReader, StripReader, export, restore
from scenes import load

# By the name of its file: each network, its losses, and the scenes in a step.
NETWORKS = {
    "finder": (Finder, losses.of_finder, 10),
    "strips": (StripReader, losses.of_strips, 10),
    "slots": (SlotReader, losses.of_slots, 7),
    "digits": (Digits, losses.of_digits, 32),
}
REAL_PER_STEP = 3
# Of each step's painted scenes, the hardest few come round again, a few times at most: some cannot be read at all.
REPLAYS_PER_STEP, MOST_REPLAYS, REPLAY_BACKLOG = 3, 3, 300
STEPS_PER_REPORT = 100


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("painted", type=Path, help="a folder written by the painter")
    parser.add_argument("weights", type=Path, help="the folder of the .bin files; training goes on from any there")
    parser.add_argument("--real", type=Path, help="a folder of the real pictures that labels.jsonl names")
    parser.add_argument("--steps", type=int, default=20000)
    parser.add_argument("--rates", type=float, nargs=2, default=[0.02, 0.0], help="the first and last learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bfloat16", action="store_true", help="a quarter faster on a processor with AMX, and slower on others")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    np.random.seed(options.seed)

    kind, judge, scenes_per_step = NETWORKS[options.network]
    network, file = kind(), options.weights / f"{options.network}.bin"
    if file.exists():
        restore(network, file)
    network.to(memory_format=torch.channels_last)
    inner = [layer.conv.weight for layer in [*network.layers][:-1]]
    others = [weight for weight in network.parameters() if all(weight is not own for own in inner)]
    optimizers = [(Muon(inner, {"lr": 0}), 1), (torch.optim.AdamW(others, weight_decay=0, fused=True), 0.2)]
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.93), use_buffers=True)

    def run(*inputs: object) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
            return network(*inputs).float()

    screenshots = real.load(options.real) if options.real else []
    totals: Counter[str] = Counter()
    hard: deque[tuple[Path, int]] = deque()
    for step in range(options.steps):
        if step % STEPS_PER_REPORT == 0:
            painted = sorted(options.painted.glob("*.json"), key=str)
        extra = [real.rearranged(real.pick(screenshots)) for _ in range(REAL_PER_STEP if screenshots else 0)]
        chosen = [hard.popleft() for _ in range(REPLAYS_PER_STEP if len(hard) > REPLAY_BACKLOG else 0)]
        chosen += [(path, 0) for path in random.sample(painted, scenes_per_step - len(chosen) - len(extra))]
        named, errors = judge(run, [load(path) for path, _ in chosen] + extra)
        hardest = [(path, replays + 1) for _, (path, replays) in sorted(zip(errors, chosen)) if replays < MOST_REPLAYS]
        hard.extend(hardest[-REPLAYS_PER_STEP:])
        network.zero_grad()
        sum(named.values()).backward()
        first, last = options.rates
        rate = (first + (last - first) * step / options.steps) * min(1, (step + 1) / 30)
        for optimizer, share in optimizers:
            optimizer.param_groups[0]["lr"] = rate * share
            optimizer.step()
        totals.update({name: loss.item() / STEPS_PER_REPORT for name, loss in named.items()})
        if step % 10 == 9:
            average.update_parameters(network)
        if (step + 1) % STEPS_PER_REPORT == 0:
            print(step + 1, f"{time.process_time():.0f}s", *(f"{name} {loss:.3f}" for name, loss in totals.items()), flush=True)
            totals.clear()
            export(average.module, file)


if __name__ == "__main__":
    main()
