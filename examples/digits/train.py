"""Trains the tile reader's classifier: train.py SAMPLES WEIGHTS. See docs/tiles.md.

The layers and the layout of the weights are those that src/sight/tiles/network.rs reads.
"""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils import fuse_conv_bn_eval

WIDTH, HEIGHT = 32, 24
# Channels out, kernel (down, across), stride and padding. The last two see all that is left.
LAYERS = [
    (16, (5, 5), 2, 2),
    (16, (3, 3), 1, 1),
    (40, (3, 3), 2, 1),
    (48, (3, 3), 2, 1),
    (96, (3, 4), 1, 0),
]
EPOCHS, BATCH = 4, 256


def build() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels = 1
    for out, kernel, stride, padding in LAYERS:
        layers += [nn.Conv2d(channels, out, kernel, stride, padding), nn.BatchNorm2d(out), nn.ReLU()]
        channels = out
    # Ten scores for the tens, ten for the units, and one for "no number".
    return nn.Sequential(*layers, nn.Conv2d(channels, 21, 1), nn.Flatten())


def scores(network: nn.Sequential, patches: Tensor) -> Tensor:
    """A number's score is the sum of its digits' scores."""
    out = network(patches.contiguous(memory_format=torch.channels_last))
    return torch.cat([(out[:, :10, None] + out[:, None, 10:20]).flatten(1), out[:, 20:]], 1)


def unpack(rows: Tensor) -> tuple[Tensor, Tensor]:
    return rows[:, :-1].reshape(-1, 1, HEIGHT, WIDTH) / 32, rows[:, -1].long()


def train(network: nn.Sequential, samples: Tensor) -> None:
    trial, samples = samples[:8192], samples[8192:]
    batches = len(samples) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=EPOCHS * batches, pct_start=0.15)
    for epoch in range(EPOCHS):
        network.train()
        for batch in torch.randperm(len(samples)).split(BATCH)[:batches]:
            patches, numbers = unpack(samples[batch])
            # Light on dark or dark on light, the number is the same.
            patches *= torch.randint(2, (BATCH, 1, 1, 1)) * 2 - 1
            optimiser.zero_grad()
            cross_entropy(scores(network, patches), numbers).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        patches, numbers = unpack(trial)
        with torch.no_grad():
            right = (scores(network, patches).argmax(1) == numbers).float().mean()
        print(f"epoch {epoch + 1}: {right:.2%} of the trial samples right", flush=True)


def export(network: nn.Sequential) -> bytes:
    """For each layer and output channel: a scale and a bias as floats, then signed-byte weights."""
    modules = list(network)
    fused = [fuse_conv_bn_eval(*modules[3 * index : 3 * index + 2]) for index in range(len(LAYERS))]
    file = b""
    for layer in [*fused, modules[-2]]:
        for weights, bias in zip(layer.weight.detach().permute(0, 2, 3, 1), layer.bias.detach()):
            scale = weights.abs().max() / 127
            file += torch.stack([scale, bias]).numpy().astype("<f4").tobytes()
            file += (weights / scale).round().to(torch.int8).numpy().tobytes()
    return file


def main(samples: Path, weights: Path) -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    network = build()
    rows = torch.frombuffer(bytearray(samples.read_bytes()), dtype=torch.int8)
    train(network, rows.reshape(-1, WIDTH * HEIGHT + 1))
    weights.write_bytes(export(network))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
