"""faults.py APK: plants faults in copies of a sound APK, and sees that each one is found."""

import asyncio
import os
import re
import shutil
import struct
import sys
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import checks
from apk import DEX, LIBRARY, ROOT, Apk, run
from phone import AppError, Installed, Phone, chromium
from play import at_home

ACTIVITY = "java/rs/xiangqi/app/GameActivity.java"
DEVICE = "java/rs/xiangqi/app/Device.java"
EVENTS = "java/rs/xiangqi/app/Events.java"
CLIENT = "java/dev/dioxus/main/RustWebViewClient.java"
WEB_VIEW = "java/dev/dioxus/main/RustWebView.java"
WRY_ACTIVITY = "java/dev/dioxus/main/WryActivity.java"
MANIFEST = "AndroidManifest.xml"


class Edit(NamedTuple):
    """A change to one of the sources in android/."""

    file: str
    old: str
    new: str


UNGUARDED = Edit(ACTIVITY, "Build.VERSION.SDK_INT >= 33", "Build.VERSION.SDK_INT >= 30")
WRONG_SIGNATURE = Edit(WEB_VIEW, "String[] initialScripts", "Object[] initialScripts")
OFF_THREAD = Edit(CLIENT, "Uri url = request", "view.getSettings(); Uri url = request")

# Each with the check that must find it, and what that must say. They share one build.
IN_SOURCES: list[tuple[Edit, checks.Check, str]] = [
    (
        Edit("res/values/config_changes.xml", "0xD000FFFF", "0x5000FFFF"),
        checks.manifest,
        "configChanges",
    ),
    (Edit(MANIFEST, "app.SharedFiles", "app.Shared"), checks.manifest, "no provider"),
    (Edit(MANIFEST, "permission.INTERNET", "permission.CAMERA"), checks.permissions, "CAMERA"),
    (Edit("res/xml/backup.xml", "games/", "imports/"), checks.backup, "imports/"),
    (
        Edit("java/dev/dioxus/main/Ipc.java", "@JavascriptInterface", ""),
        checks.dex,
        "cannot call postMessage",
    ),
    (
        Edit(EVENTS, "void saved();", "void saved(); static native void lost();"),
        checks.native_methods,
        "does not export .*lost",
    ),
    (
        Edit(EVENTS, "pasted(String", "pasted(Object"),
        checks.native_methods,
        "pasted.* in Rust",
    ),
    (
        Edit(WRY_ACTIVITY, "private native", "native void resume(); private native"),
        checks.event_pipe,
        "resume",
    ),
    (Edit(DEVICE, "copy(String", "copy(CharSequence"), checks.host_methods, "no .*Device.copy"),
    (WRONG_SIGNATURE, checks.host_methods, "no .*RustWebView.<init>"),
    (UNGUARDED, checks.newer_api, "uses Api33 without"),
    (
        Edit(DEVICE, "documents.pick();", "activity.getOnBackInvokedDispatcher();"),
        checks.newer_api,
        "pickFile.* of API 33",
    ),
]

# Each with how the simulated phone must fail at launch, as the oldest Android.
AT_LAUNCH = [
    (UNGUARDED, "NoSuchMethodError|NoClassDefFoundError"),
    (OFF_THREAD, "off the main thread"),
    (WRONG_SIGNATURE, "NoSuchMethodError|unregistered itself"),
]


def replacing(old: bytes, new: bytes) -> Callable[[bytes], bytes]:
    return lambda data: data.replace(old, new)


def with_small_pages(library: bytes) -> bytes:
    """The table of segments follows the 64 bytes of header. An entry ends with its alignment."""
    changed = bytearray(library)
    (count,) = struct.unpack_from("<H", library, 56)
    for entry in range(count):
        struct.pack_into("<Q", changed, 64 + 56 * entry + 48, 4096)
    return bytes(changed)


# Each changes one file inside the APK.
IN_FILES: list[tuple[str, Callable[[bytes], bytes], checks.Check, str]] = [
    (LIBRARY, lambda data: data + os.urandom(checks.MOST_BYTES), checks.size, "bytes"),
    (LIBRARY, with_small_pages, checks.alignment, "segment"),
    (LIBRARY, lambda data: data, checks.alignment, "arsc is compressed"),
    (LIBRARY, replacing(b"\0malloc\0", b"\0malice\0"), checks.imports, "malice"),
    (LIBRARY, replacing(b"liblog.so\0", b"libc++.so\0"), checks.imports, r"needs libc\+\+"),
    (LIBRARY, replacing(b"_create\0", b"_crease\0"), checks.native_methods, "WryActivity_create"),
    (DEX, replacing(b"crash.txt", b"crash.txu"), checks.dex, "checksum"),
]


def rebuilt(apk: Apk, edits: list[Edit], folder: Path) -> Apk:
    sources = shutil.copytree(ROOT / "android", folder / "android")
    for file, old, new in edits:
        text = (sources / file).read_text()
        assert old in text, f"{file} no longer has {old!r}"
        (sources / file).write_text(text.replace(old, new))
    (folder / "library").write_bytes(apk.read(LIBRARY))
    run(ROOT / "android/toolchain/package", sources, folder / "library", folder / "faulty.apk")
    return Apk(folder / "faulty.apk")


def repacked(apk: Apk, file: str, change: Callable[[bytes], bytes], folder: Path) -> Apk:
    """With every file compressed, and no signature."""
    with (
        zipfile.ZipFile(
            folder / "repacked.apk", "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as copy,
        zipfile.ZipFile(apk.path) as source,
    ):
        for name in source.namelist():
            copy.writestr(name, change(source.read(name)) if name == file else source.read(name))
    return Apk(folder / "repacked.apk")


def misaligned(folder: Path) -> Apk:
    with zipfile.ZipFile(folder / "misaligned.apk", "w") as archive:
        archive.writestr("a", "starts after 30 bytes of header and one of name")
    return Apk(folder / "misaligned.apk")


def tampered(apk: Apk, folder: Path) -> Apk:
    data = bytearray(apk.path.read_bytes())
    data[len(data) // 2] ^= 1
    (folder / "tampered.apk").write_bytes(data)
    return Apk(folder / "tampered.apk")


async def launch_failure(apk: Apk, folder: Path) -> list[str]:
    async with chromium() as browser:
        try:
            await Phone(browser, Installed(apk, folder), checks.MINIMUM_API).run(at_home)
        except AppError as error:
            return [str(error)]
    return []


def trials(apk: Apk, folder: Path) -> Iterator[tuple[str, list[str], str]]:
    """For each fault: what was to find it, what that said, and what it should have."""
    faulty = rebuilt(apk, [edit for edit, _, _ in IN_SOURCES], folder)
    for _, check, wanted in IN_SOURCES:
        yield check.__name__, checks.faults_of(check, faulty), wanted
    for file, change, check, wanted in IN_FILES:
        yield check.__name__, checks.faults_of(check, repacked(apk, file, change, folder)), wanted
    yield "alignment", checks.faults_of(checks.alignment, misaligned(folder)), "BAD"
    yield "signature", checks.faults_of(checks.signature, tampered(apk, folder)), "DOES NOT VERIFY"

    lock = re.sub(r'(name = "wry"\nversion = ")', r"\g<1>1", (ROOT / "Cargo.lock").read_text())
    yield "versions", list(checks.pinned_versions(lock)), "wry"

    for number, (edit, wanted) in enumerate(AT_LAUNCH):
        own = folder / str(number)
        yield "simulator", asyncio.run(launch_failure(rebuilt(apk, [edit], own), own)), wanted


def main(path: str) -> int:
    untried, missed = {check.__name__ for check in checks.CHECKS}, False
    with TemporaryDirectory() as folder:
        for finder, said, wanted in trials(Apk(Path(path)), Path(folder)):
            found = any(re.search(wanted, fault) for fault in said)
            print(f"ok {finder} finds" if found else f"FAILED {finder} says {said}, not", wanted)
            untried.discard(finder)
            missed |= not found
    if untried:
        print("FAILED no fault is planted for", *sorted(untried))
    return int(missed or bool(untried))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
