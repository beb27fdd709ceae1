"""The reader's networks. src/sight/tubes/{finder,strips,slots}.rs and tiles/digits.rs run the same layers in the same order."""

import functools
import struct
from pathlib import Path
from typing import BinaryIO

import torch
from torch import Tensor, nn
from torch.nn import functional

Pair = tuple[int, int]
WEIGHTS_VERSION = 1
# About where training leaves the length of a filter. It sets how far a step of the optimiser turns one.
FILTER_NORM = 1.5


class Layer(nn.Module):
    """A convolution that keeps the size but for its stride, with batch normalisation unless it is a head."""

    def __init__(
        self, inputs: int, outputs: int, kernel: Pair = (3, 3), stride: Pair = (1, 1), gap: int = 1, head: bool = False
    ) -> None:
        super().__init__()
        padding = [(side - step + 1) // 2 * gap for side, step in zip(kernel, stride)]
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, gap, bias=head)
        self.norm = None if head else nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, features: Tensor) -> Tensor:
        features = self.conv(features)
        return features if self.norm is None else self.norm(features).relu_()

    def packed(self) -> bytes:
        """The shape, then a scale and a bias for each output, then 8-bit weights as [y][x][input][output]."""
        conv, norm = self.conv, self.norm
        weight, bias = conv.weight, conv.bias
        if norm is not None:
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            weight, bias = weight * gain[:, None, None, None], norm.bias - norm.running_mean * gain
        scale = weight.abs().amax((1, 2, 3)).clamp_min(1e-9) / 127
        steps = (weight.permute(2, 3, 1, 0) / scale).round().to(torch.int8)
        shape = (conv.in_channels, conv.out_channels, *conv.kernel_size, *conv.stride, conv.dilation[0], norm is not None)
        return struct.pack("8B", *shape) + b"".join(part.detach().numpy().tobytes() for part in (scale, bias, steps))

    @torch.no_grad()
    def unpack(self, file: BinaryIO) -> None:
        """Undoes `packed`. The normalisation is split off again by the first batch that the layer sees."""
        inputs, outputs, rows, columns, *_ = file.read(8)
        scale, bias = torch.frombuffer(bytearray(file.read(8 * outputs)), dtype=torch.float32).view(2, outputs)
        steps = torch.frombuffer(bytearray(file.read(rows * columns * inputs * outputs)), dtype=torch.int8)
        weight = (steps.view(rows, columns, inputs, outputs) * scale).permute(3, 2, 0, 1)
        if self.norm is None:
            # A head may have gained outputs since.
            self.conv.weight.zero_()[:outputs].copy_(weight)
            self.conv.bias.fill_(-1)[:outputs].copy_(bias)
            return
        gain = weight.flatten(1).norm(dim=1).clamp_min(1e-6) / FILTER_NORM
        self.conv.weight.copy_(weight / gain[:, None, None, None])

        def calibrate(norm: nn.BatchNorm2d, given: tuple[Tensor]) -> None:
            variance, mean = torch.var_mean(given[0].detach(), (0, 2, 3))
            norm.running_mean.copy_(mean)
            norm.running_var.copy_(variance)
            norm.weight.data.copy_(gain * (variance + norm.eps).sqrt())
            norm.bias.data.copy_(bias + gain * mean)
            hook.remove()

        hook = self.norm.register_forward_pre_hook(calibrate)


def with_edges(rgb: Tensor) -> Tensor:
    """Adds a channel in which faint glass is nearly as plain as a bold outline."""
    padded = functional.pad(rgb, (1, 1, 1, 1), mode="replicate")
    across = (padded[:, :, 1:-1, 2:] - padded[:, :, 1:-1, :-2]).abs()
    down = (padded[:, :, 2:, 1:-1] - padded[:, :, :-2, 1:-1]).abs()
    slope = functools.reduce(torch.maximum, (across + down).split(1, 1))
    return torch.cat([rgb * 2 - 1, 2 * slope / (slope + 0.06)], 1).contiguous(memory_format=torch.channels_last)


def doubled(features: Tensor, down: int = 2) -> Tensor:
    return functional.interpolate(features, scale_factor=(down, 2))


class Finder(nn.Module):
    """For each 4x4 cell: is it on a tube's spine, and where are that tube's sides and ends?"""

    def __init__(self) -> None:
        super().__init__()
        half = (2, 2)
        self.layers = nn.ModuleList([
            Layer(4, 16, stride=half), Layer(16, 32, stride=half),
            Layer(32, 48, stride=half), Layer(48, 48),
            Layer(48, 64, stride=half), Layer(64, 64), Layer(64, 64, gap=2), Layer(64, 64, (5, 1), gap=2),
            Layer(64, 48, (1, 1)), Layer(48, 48),
            Layer(48, 32, (1, 1)), Layer(32, 16), Layer(16, 16, (1, 1), head=True),
        ])

    def forward(self, rgb: Tensor) -> Tensor:
        layers = iter(self.layers)

        def run(features: Tensor) -> Tensor:
            return next(layers)(features)

        fine = run(run(with_edges(rgb)))
        middle = run(fine)
        middle = middle + run(middle)
        coarse = run(middle)
        for _ in range(3):
            coarse = coarse + run(coarse)
        middle = run(middle + doubled(run(coarse)))
        return run(run(fine + doubled(run(middle))))


class StripReader(nn.Module):
    """For each second row of a tube's strip: what is there, and how far through its unit is it?

    The strips of one board see each other, since a run of one colour or an empty tube shows no unit height.
    """

    def __init__(self) -> None:
        super().__init__()
        column, point = (1, 3), (1, 1)
        self.layers = nn.ModuleList([
            Layer(4, 16, stride=(2, 2)), Layer(16, 32, stride=(2, 1)), Layer(32, 32, stride=(2, 1)),
            Layer(96, 64, column), Layer(64, 64, column, (1, 2)),
            Layer(64, 64, column), Layer(64, 64, column, gap=2), Layer(192, 64, point),
            Layer(64, 64, column, gap=4), Layer(64, 64, column, gap=8), Layer(192, 64, point),
            Layer(64, 64, column), Layer(64, 64, column, gap=3), Layer(192, 64, point),
            Layer(64, 64, column, gap=6), Layer(64, 64, column, gap=2), Layer(192, 64, point),
            Layer(64, 48, column), Layer(48, 32, point, head=True),
        ])

    def forward(self, rgb: Tensor, board_sizes: list[int]) -> Tensor:
        layers = iter(self.layers)
        sizes = torch.tensor(board_sizes)
        board = torch.repeat_interleave(sizes)
        averaging = (board[:, None] == board[None, :]) / sizes[board][:, None]

        def run(features: Tensor) -> Tensor:
            return next(layers)(features.contiguous(memory_format=torch.channels_last))

        # Strips lie on their sides, and then become the lines of one image: convolutions are fast along lines.
        fine = run(run(run(with_edges(rgb.transpose(2, 3)))))
        fine = run(fine.permute(0, 3, 2, 1).flatten(2).unsqueeze(0).permute(0, 3, 1, 2))
        coarse = run(fine)
        for _ in range(4):
            coarse = coarse + run(coarse)
            coarse = coarse + run(coarse)
            rows = coarse.permute(0, 2, 3, 1).squeeze(0)
            of_board = (averaging @ rows.flatten(1)).view(rows.shape)
            of_tube = rows.mean(1, keepdim=True).expand_as(rows)
            coarse = coarse + run(torch.cat([rows, of_board, of_tube], 2).unsqueeze(0).permute(0, 3, 1, 2))
        return run(run(fine + doubled(coarse, 1))).squeeze(0).transpose(0, 1)


class SlotReader(nn.Module):
    """For each slot: a point that lies near those of like slots, how near that is, and what is in the slot."""

    def __init__(self) -> None:
        super().__init__()
        half, rest = (2, 2), (3, 3)
        self.layers = nn.ModuleList([
            Layer(4, 16, stride=half), Layer(16, 32, stride=half), Layer(32, 32), Layer(32, 48, stride=half),
            Layer(48, 96, rest, rest), Layer(99, 96, (1, 1)), Layer(96, 16, (1, 1), head=True),
        ])
        self.layers[-1].conv.weight.data *= 0.1

    def forward(self, rgb: Tensor) -> Tensor:
        """The first three outputs correct the median colour of the slot's middle."""
        layers = self.layers
        paint = rgb[:, :, 8:16, 7:17].flatten(2).median(2).values * 2 - 1
        features = layers[1](layers[0](with_edges(rgb)))
        features = layers[4](layers[3](features + layers[2](features)))
        output = layers[6](layers[5](torch.cat([features, paint[:, :, None, None]], 1))).flatten(1)
        return output + functional.pad(3 * paint, (0, 13))


class Digits(nn.Module):
    """Which number from 0 to 99 does a patch show, or none?"""

    def __init__(self) -> None:
        super().__init__()
        half, rest = (2, 2), (3, 4)
        self.layers = nn.Sequential(
            Layer(1, 16, (5, 5), half), Layer(16, 16), Layer(16, 48, stride=half), Layer(48, 48, stride=half),
            Layer(48, 96, rest, rest), Layer(96, 32, (1, 1), head=True),
        )

    def forward(self, patches: Tensor) -> Tensor:
        """A number's score is the sum of its digits' scores."""
        out = self.layers(patches).flatten(1)
        return torch.cat([(out[:, :10, None] + out[:, None, 10:20]).flatten(1), out[:, 20:21]], 1)


def export(network: nn.Module, path: Path) -> None:
    path.write_bytes(bytes([WEIGHTS_VERSION]) + b"".join(layer.packed() for layer in network.layers))


def restore(network: nn.Module, path: Path) -> None:
    with path.open("rb") as file:
        if file.read(1)[0] != WEIGHTS_VERSION:
            raise ValueError(f"{path} is of another version")
        for layer in network.layers:
            layer.unpack(file)
