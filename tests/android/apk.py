"""Reads an APK's manifest, resources, dex and library, through Android's and GNU's own tools."""

import re
import subprocess
import tomllib
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
DEX = "classes.dex"
CUTOUT_MODE = "0x01010586"

DIOXUS = tomllib.loads((ROOT / "Dioxus.toml").read_text())
MINIMUM_API, TARGET_API = DIOXUS["android"]["min_sdk"], DIOXUS["android"]["target_sdk"]


def run(*command: str | Path) -> str:
    """The command's output. If it fails, the error carries what it said."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        raise ToolError(f"{command[0]}: {(done.stderr or done.stdout).strip()}")
    return done.stdout


class ToolError(Exception):
    pass


def table(path: str) -> list[list[str]]:
    """The words on each line of one of the project's lists."""
    lines = (ROOT / path).read_text().splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@dataclass
class Element:
    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)

    def all(self, name: str | None = None) -> Iterator["Element"]:
        if name in (self.name, None):
            yield self
        for child in self.children:
            yield from child.all(name)

    def one(self, name: str) -> dict[str, str]:
        return next(self.all(name), Element(name)).attributes


@dataclass(frozen=True)
class Method:
    owner: str
    name: str
    descriptor: str
    access: str
    code: str

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}{self.descriptor}"


class Apk:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self, name: str) -> bytes:
        with zipfile.ZipFile(self.path) as archive:
            return archive.read(name)

    def dump(self, name: str, *tool: str) -> str:
        """What a tool says of one of the files inside."""
        with TemporaryDirectory() as folder, zipfile.ZipFile(self.path) as archive:
            return run(*tool, archive.extract(name, folder))

    def xml(self, name: str) -> Element:
        open_elements = [(-1, Element("document"))]
        for line in run("aapt2", "dump", "xmltree", "--file", name, self.path).splitlines():
            if start := re.match(r"( *)E: (\S+)", line):
                while open_elements[-1][0] >= len(start[1]):
                    open_elements.pop()
                element = Element(start[2])
                open_elements[-1][1].children.append(element)
                open_elements.append((len(start[1]), element))
            elif pair := re.match(r' *A: (?:\S+:)?(\w+)(?:\(\w+\))?="?([^" ]*)', line):
                open_elements[-1][1].attributes[pair[1]] = pair[2]
        return open_elements[0][1]

    @cached_property
    def manifest(self) -> Element:
        return self.xml("AndroidManifest.xml")

    @cached_property
    def permissions(self) -> set[str]:
        return {asked.attributes["name"] for asked in self.manifest.all("uses-permission")}

    @cached_property
    def library(self) -> str:
        with zipfile.ZipFile(self.path) as archive:
            (name,) = (name for name in archive.namelist() if name.startswith("lib/"))
        return name

    @cached_property
    def entries(self) -> list[tuple[str, str, str, str]]:
        """Each resource's id in hexadecimal, its kind, its name, and the text of its values."""
        listing = run("aapt2", "dump", "resources", self.path)
        return re.findall(r"resource 0x(\w+) (\w+)/(\w+)\n((?: {6}.*\n)*)", listing)

    @cached_property
    def resources(self) -> dict[str, str]:
        """Each string, colour and integer by its id, and each translation by id.language."""
        return {
            f"{number}.{language}".rstrip("."): value
            for number, kind, _, values in self.entries
            for language, value in re.findall(r'\((\S*)\) "?([^"\n]*)', values)
            if kind in ("string", "color", "integer")
        }

    def theme(self, reference: str, api: int) -> dict[str, str]:
        """A style's attributes by day, with those that it inherits from the app's other styles."""
        values = next(text for number, *_, text in self.entries if reference.endswith(number))
        versions = re.findall(r"\((?:v(\d+))?\) \(style\)(.*)\n((?: {8}.*\n)*)", values)
        _, head, items = max(
            (int(level or 0), *rest) for level, *rest in versions if int(level or 0) <= api
        )
        parent = re.search(r"parent=style/\w+ \((\w+)\)", head)
        inherited = self.theme(parent[1], api) if parent else {}
        return inherited | dict(re.findall(r"(0x\w+)=(.*)", items))

    def cutout_mode(self, api: int) -> int:
        theme = self.theme(self.manifest.one("application")["theme"], api)
        return int(theme.get(CUTOUT_MODE, 0))

    @cached_property
    def disassembly(self) -> str:
        """dexdump verifies the file as it opens it."""
        return self.dump(DEX, "dexdump", "-d", "-a")

    @cached_property
    def methods(self) -> list[Method]:
        pattern = (
            r"\(in L(\S+);\)\n +name +: '(\S+)'\n +type +: '(\(\S+)'\n +access +: \w+ \((.*)\)\n"
            r"((?:.+\n)*)"
        )
        return [Method(*found) for found in re.findall(pattern, self.disassembly)]

    @cached_property
    def elf(self) -> str:
        return self.dump(self.library, "readelf", "--wide", "-h", "-l", "-d", "-S", "--dyn-syms")

    @cached_property
    def exports(self) -> set[str]:
        return set(re.findall(r"FUNC +GLOBAL +DEFAULT +\d+ (\w+)", self.elf))

    @cached_property
    def imports(self) -> set[str]:
        """All but the weak ones, which may be absent."""
        return set(re.findall(r"GLOBAL +DEFAULT +UND (\S+)", self.elf))
