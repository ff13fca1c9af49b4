"""Reads an APK's manifest, resources, dex and library, through Android's and GNU's own tools."""

import re
import subprocess
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = "lib/arm64-v8a/libxiangqi.so"
DEX = "classes.dex"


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

    def all(self, name: str) -> Iterator["Element"]:
        if self.name == name:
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
    def resources(self) -> dict[str, str]:
        """The default value of each string, colour and integer, by its id in hexadecimal."""
        listing = run("aapt2", "dump", "resources", self.path)
        return dict(
            re.findall(r'resource 0x(\w+) (?:string|color|integer)/.*\n +\(\) "?([^"\n]*)', listing)
        )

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
        return self.dump(LIBRARY, "readelf", "--wide", "-h", "-l", "-d", "--dyn-syms")

    @cached_property
    def exports(self) -> set[str]:
        return set(re.findall(r"FUNC +GLOBAL +DEFAULT +\d+ (\w+)", self.elf))

    @cached_property
    def imports(self) -> set[str]:
        """All but the weak ones, which may be absent."""
        return set(re.findall(r"GLOBAL +DEFAULT +UND (\S+)", self.elf))
