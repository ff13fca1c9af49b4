"""Trains one network on pictures that it draws as it goes. `scripts/train-scan` runs this."""

import argparse
import copy
import math
import random
import time
from pathlib import Path

import cv2
import networks
import numpy as np
import pieces
import scenes
import torch
from characters import PIECES, Glyphs
from torch import Tensor, nn
from torch.nn import functional


class Course:
    """Drawing costs as much as learning, so each picture is kept and shown a few times, altered."""

    steps: int
    batch: int
    drawn_each_step: int
    kept: int

    def __init__(self, glyphs: Glyphs) -> None:
        self.glyphs = glyphs
        self.pool: list[tuple[Tensor, Tensor]] = []

    def draw(self) -> tuple[Tensor, Tensor]:
        raise NotImplementedError

    def losses(self, network: nn.Module) -> dict[str, Tensor]:
        """The one to lower is "loss"."""
        raise NotImplementedError

    def sample(self) -> list[tuple[Tensor, Tensor]]:
        for _ in range(self.drawn_each_step if self.pool else 8 * self.batch):
            self.pool.append(self.draw())
        del self.pool[: -self.kept]
        return random.sample(self.pool, self.batch)


class Finding(Course):
    steps, batch, drawn_each_step, kept = 6000, 24, 2, 1500

    def draw(self) -> tuple[Tensor, Tensor]:
        pixels, targets = scenes.scene(self.glyphs)
        picture = pixels.astype(np.float32) / 255
        # Only what differs from its surroundings counts, and a faint line nearly as much as a bold one.
        detail = picture - cv2.blur(picture, (15, 15), borderType=cv2.BORDER_REPLICATE)
        detail /= np.abs(detail) + 0.1
        return torch.from_numpy(detail).permute(2, 0, 1), torch.from_numpy(targets)

    def losses(self, network: nn.Module) -> dict[str, Tensor]:
        pictures, targets = (torch.stack(part) for part in zip(*self.sample()))
        for axis, signed in ((3, [2, 6]), (2, [3, 7])):
            if random.random() < 0.5:
                pictures, targets = pictures.flip(axis), targets.flip(axis)
                targets[:, signed] *= -1
        if random.random() < 0.5:
            pictures, targets = pictures.mT, targets.mT[:, [0, 1, 3, 2, 5, 4, 7, 6, 8, 9]]
        found = network(pictures.contiguous(memory_format=torch.channels_last))
        heat = functional.binary_cross_entropy_with_logits(found[:, :2], targets[:, :2])
        errors = functional.smooth_l1_loss(
            found[:, 2:], targets[:, 2:8], reduction="none", beta=0.05
        )
        offset, size, foot = (
            (errors[:, first : first + 2] * weight).sum() / (2 * weight.sum() + 1)
            for first, weight in ((0, targets[:, 8:9]), (2, targets[:, 9:]), (4, targets[:, 9:]))
        )
        loss = 20 * heat + offset + 1.5 * size + 0.5 * foot
        return {"loss": loss, "heat": heat, "offset": offset, "size": size, "foot": foot}


class Reading(Course):
    steps, batch, drawn_each_step, kept = 9000, 96, 32, 12000

    def draw(self) -> tuple[Tensor, Tensor]:
        pixels, *labels = pieces.close_up(self.glyphs)
        return torch.from_numpy(pixels), torch.tensor(labels)

    def losses(self, network: nn.Module) -> dict[str, Tensor]:
        pictures, labels = (torch.stack(part) for part in zip(*self.sample()))
        number, colouring, angle = labels[:, 0].long(), labels[:, 1].long(), labels[:, 2]
        turns = torch.rand(self.batch) * math.tau
        faces = networks.unrolled(pictures.permute(0, 3, 1, 2) / 255, turns)
        scores = network(faces.contiguous(memory_format=torch.channels_last))
        characters, colourings = scores[:, :-3], scores[:, -3:].mean(2)
        joint = characters.flatten(1).log_softmax(1).view_as(characters)
        whichever_way = joint.logsumexp(2)
        character = functional.cross_entropy(whichever_way, number, label_smoothing=0.02)
        # To be told which way up it is makes a character quicker to learn.
        piece = number < len(PIECES)
        off = torch.arange(networks.TURNS) * (math.tau / networks.TURNS) - (angle - turns)[:, None]
        upright = (20 * piece[:, None] * off.cos()).softmax(1)
        turned = -(upright * joint[torch.arange(self.batch), number]).sum(1).mean()
        colour = functional.cross_entropy(colourings[piece], colouring[piece], label_smoothing=0.02)
        right = (whichever_way.argmax(1) == number).float().mean()
        loss = 0.6 * character + 0.4 * turned + 0.3 * colour
        return {"loss": loss, "character": character, "colour": colour, "right": right}


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """Momentum, made orthogonal: small convolutions learn from about half as many pictures as with Adam."""

    def __init__(self, weights: list[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.mul_(0.9).add_(weight.grad)
            x = weight.grad.add(momentum, alpha=0.9).reshape(len(weight), -1)
            x = x / (x.norm() + 1e-7)
            for _ in range(4):
                square = x @ x.T
                x = 3.4445 * x + (-4.775 * square + 2.0315 * square @ square) @ x
            weight.mul_(1 - 0.03 * group["lr"]).sub_(x.view(weight.shape), alpha=group["lr"])


def train(name: str, work: Path, until: int | None) -> None:
    glyphs = Glyphs(work / "node_modules")
    course = Finding(glyphs) if name == "finder" else Reading(glyphs)
    torch.manual_seed(0)
    network = networks.Finder() if name == "finder" else networks.Reader()
    network = network.to(memory_format=torch.channels_last)
    average = copy.deepcopy(network)
    inner = [weight for weight in network.parameters() if weight.ndim == 4][1:-1]
    rest = [weight for weight in network.parameters() if all(weight is not w for w in inner)]
    optimisers = [(Muon(inner), 0.015), (torch.optim.AdamW(rest, weight_decay=0.01), 0.004)]
    parts = [network, average, *(optimiser for optimiser, _ in optimisers)]

    checkpoint, done = work / f"{name}.pt", 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states):
            part.load_state_dict(state)
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(done)

    sums: dict[str, float] = {}
    for step in range(done + 1, min(until or course.steps, course.steps) + 1):
        pace = min(step / 50, 1, 0.02 + 2.2 * (1 - step / course.steps))
        losses = course.losses(network)
        network.zero_grad()
        losses["loss"].backward()
        for optimiser, rate in optimisers:
            optimiser.param_groups[0]["lr"] = rate * pace
            optimiser.step()
        if step % 5 == 0:
            for kept, new in zip(average.state_dict().values(), network.state_dict().values()):
                if kept.is_floating_point():
                    kept.lerp_(new, max(0.04, 25 / (step + 20)))
        for key, value in losses.items():
            sums[key] = sums.get(key, 0) + value.item()
        if step % 250 == 0:
            means = " ".join(f"{key} {total / 250:.4f}" for key, total in sums.items())
            print(
                f"{name} {step}/{course.steps}: {means} ({time.process_time():.0f} s)", flush=True
            )
            sums = {}
            torch.save((step, [part.state_dict() for part in parts]), work / f"{name}.part")
            (work / f"{name}.part").replace(checkpoint)
            networks.save(average, work / f"{name}.bin")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["finder", "reader"])
    parser.add_argument("work", type=Path, help="holds the fonts' packages and the checkpoints")
    parser.add_argument("--until", type=int, help="stop after this step, to go on later")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    train(arguments.network, arguments.work, arguments.until)
