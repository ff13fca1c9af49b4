"""The two networks, and their files. `src/finder.rs` and `src/faces.rs` run the same layers."""

import math
import struct
from pathlib import Path

import torch
from characters import PIECES, SIZE
from pieces import RADIUS
from torch import Tensor, nn
from torch.nn import functional

# Where a face is sampled: rings, in radii, and so many spokes.
RINGS = [0.06 * (n + 1) for n in range(14)] + [0.95, 1.1]
SPOKES = 64
# The reader answers for each of so many turns of a character.
TURNS = 16


class Layer(nn.Module):  # type: ignore[misc]
    """A convolution. With `wraps`, its columns go round a circle."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: tuple[int, int] = (3, 3),
        stride: int = 1,
        wraps: bool = False,
        last: bool = False,
    ) -> None:
        super().__init__()
        self.wrap = kernel[1] // 2 * wraps
        padding = (kernel[0] // 2 * (kernel[0] % 2), kernel[1] // 2 - self.wrap)
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=last)
        self.norm = None if last else nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        if self.wrap:
            x = torch.cat([x[..., -self.wrap :], x, x[..., : self.wrap]], 3)
        x = self.convolution(x)
        return x if self.norm is None else functional.relu(self.norm(x), inplace=True)

    def packed(self) -> bytes:
        """Its shape and stride, then its weights and biases as bfloat16, with the norm folded in."""
        weight, bias = self.convolution.weight, self.convolution.bias
        if self.norm is not None:
            gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
            weight = weight * gain[:, None, None, None]
            bias = self.norm.bias - self.norm.running_mean * gain
        numbers = torch.cat([weight.permute(2, 3, 1, 0).flatten(), bias]).detach().bfloat16()
        shape = struct.pack("<5H", *weight.shape, self.convolution.stride[0])
        return shape + bytes(numbers.view(torch.int16).numpy().astype("<i2").tobytes())


class Finder(nn.Module):  # type: ignore[misc]
    """For each square of 4 pixels: whether a crossing or a piece is there. See `scenes.CHANNELS`."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(Layer(3, 16, stride=2), Layer(16, 24, stride=2), Layer(24, 24))
        self.coarse = nn.Sequential(
            Layer(24, 48, stride=2), Layer(48, 48), Layer(48, 48), Layer(48, 24, (1, 1))
        )
        self.head = nn.Sequential(Layer(24, 24), Layer(24, 8, (1, 1), last=True))

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        return self.head(fine + functional.interpolate(self.coarse(fine), scale_factor=2))


class Reader(nn.Module):  # type: ignore[misc]
    """For each turn of a face: the scores of the characters and of none, then of the colourings.

    A face is unrolled about its centre, so that to turn it is only to shift it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            Layer(3, 16, wraps=True),
            Layer(16, 32, stride=2, wraps=True),
            Layer(32, 32, wraps=True),
            Layer(32, 56, stride=2, wraps=True),
            Layer(56, 56, wraps=True),
            Layer(56, 96, (4, 1)),
            Layer(96, 96, (1, 9), wraps=True),
            Layer(96, 96, (1, 5), wraps=True),
            Layer(96, len(PIECES) + 1 + 3, (1, 1), last=True),
        )

    def forward(self, faces: Tensor) -> Tensor:
        return self.layers(faces)[:, :, 0]


def unrolled(pictures: Tensor, turns: Tensor) -> Tensor:
    """The reader's input, from faces found a little off their centre, size and shape."""
    count = len(pictures)
    angles = torch.arange(SPOKES) * (math.tau / SPOKES) + turns[:, None]
    spokes = torch.stack([angles.cos(), angles.sin()], 2)
    shape = torch.eye(2) * (1 + 0.06 * torch.randn(count, 1, 1)) + 0.035 * torch.randn(count, 2, 2)
    places = torch.tensor(RINGS)[None, :, None, None] * (spokes @ shape)[:, None]
    places = (places + 0.045 * torch.randn(count, 1, 1, 2)) * (2 * RADIUS / SIZE)
    rgb = functional.grid_sample(pictures, places, padding_mode="border", align_corners=False)
    red, green, blue = rgb.unbind(1)
    light = 0.2 * red + 0.6 * green + 0.2 * blue
    middle = light[:, :12].flatten(1)
    mean, spread = middle.mean(1)[:, None, None], middle.std(1)[:, None, None]
    shades = ((light - mean) / (spread + 0.02)).clamp(-3, 3)
    strength = 2 / (mean + 0.3)
    return torch.stack([shades, (red - green) * strength, (green - blue) * strength], 1)


def save(network: nn.Module, path: Path) -> None:
    layers = [layer for layer in network.modules() if isinstance(layer, Layer)]
    path.write_bytes(b"".join(layer.packed() for layer in layers))
