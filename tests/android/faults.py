"""faults.py APK: plants faults in copies of a sound APK, and sees that each one is found."""

import asyncio
import os
import re
import shutil
import struct
import sys
import zipfile
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import checks
import hazards
import launches
from apk import DEX, MINIMUM_API, ROOT, TARGET_API, Apk, run
from phone import AppError, Installed, Phone, Process, chromium
from steps import at_home, start_game

LIBRARY = "lib/arm64-v8a/libxiangqi.so"
BRIDGE = "java/rs/xiangqi/app/PageBridge.java"
FRAME = "java/rs/xiangqi/app/PageFrame.java"
LAUNCH = "java/rs/xiangqi/app/Launch.java"
REPORT = "java/rs/xiangqi/app/CrashReport.java"
SCREEN = "java/rs/xiangqi/app/FailureActivity.java"
TRACK = "java/rs/xiangqi/app/SoundTrack.java"
ACTIVITY = "java/rs/xiangqi/app/GameActivity.java"
DEVICE = "java/rs/xiangqi/app/Device.java"
EVENTS = "java/rs/xiangqi/app/Events.java"
CLIENT = "java/dev/dioxus/main/RustWebViewClient.java"
WEB_VIEW = "java/dev/dioxus/main/RustWebView.java"
WRY_ACTIVITY = "java/dev/dioxus/main/WryActivity.java"
MANIFEST = "AndroidManifest.xml"
# Most of these faults show as something that never happens.
PATIENCE_SECONDS = 45

Scenario = Callable[[Phone], Awaitable[None]]


class Edit(NamedTuple):
    """A change to one of the sources in android/."""

    file: str
    old: str
    new: str


UNGUARDED = Edit(ACTIVITY, "Build.VERSION.SDK_INT >= 33", "Build.VERSION.SDK_INT >= 26")
NEW_THEME = Edit(
    "res/values/themes.xml", 'forceDarkAllowed">false', 'windowLayoutInDisplayCutoutMode">always'
)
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
    (Edit(MANIFEST, 'android:process=":failure"', ""), checks.manifest, "outlives"),
    (NEW_THEME, checks.themes, "too new for API 28"),
    (
        Edit("res/values-vi/strings.xml", '<string name="try_again">Thử lại</string>', ""),
        checks.translations,
        "try_again",
    ),
    (Edit(BRIDGE, "void drawn(", "void shown("), checks.dex, "cannot call drawn"),
    (Edit(TRACK, "void stop(", "void halt("), checks.host_methods, "no .*SoundTrack.stop"),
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


def launch(phone: Phone) -> Awaitable[None]:
    return phone.run(at_home)


def in_a_game(hazard: Callable[[Process], Awaitable[None]]) -> Scenario:
    async def script(app: Process) -> None:
        await start_game(app)
        await hazard(app)

    return lambda phone: phone.run(script)


def once_loaded(script: str) -> Edit:
    return Edit(
        CLIENT,
        "onPageLoaded(url);",
        f'onPageLoaded(url); view.evaluateJavascript("{script}", null);',
    )


SOUND = in_a_game(hazards.outlives_its_sound_device)
EDGES = in_a_game(hazards.tells_a_drag_from_back)
FREEZE = in_a_game(hazards.wakes_from_a_freeze)

# Each with the API level and the scenario that it must fail, and how.
IN_SIMULATOR: list[tuple[Edit, int, Scenario, str]] = [
    (UNGUARDED, 30, launch, "NoSuchMethodError|NoClassDefFoundError"),
    (OFF_THREAD, 30, launch, "off the main thread"),
    (WRONG_SIGNATURE, 30, launch, "NoSuchMethodError|unregistered itself"),
    (NEW_THEME, 29, launch, "Unknown windowLayoutInDisplayCutoutMode"),
    (Edit(FRAME, "SDK_INT >= 30", "SDK_INT >= 29"), 29, launch, "NoSuchMethodError.*setDecorFits"),
    (
        Edit(WRY_ACTIVITY, "SDK_INT < 30", "SDK_INT < 26"),
        MINIMUM_API,
        launch,
        "getCurrentWindowMetrics",
    ),
    (Edit(TRACK, "== samples.length", "!= 0"), MINIMUM_API, SOUND, "sound device refused"),
    (
        Edit(TRACK, "catch (RuntimeException", "catch (SecurityException"),
        MINIMUM_API,
        SOUND,
        "exception pending",
    ),
    (
        Edit(TRACK, "track.pause();", "track.release();"),
        MINIMUM_API,
        SOUND,
        "during a write|after its release",
    ),
    (Edit(TRACK, "AudioTrack.PERFORMANCE_MODE_LOW_LATENCY", "0"), MINIMUM_API, SOUND, "fast true"),
    (Edit(BRIDGE, "SDK_INT >= 29", "SDK_INT >= 99"), TARGET_API, EDGES, "gestures kept off"),
    (Edit(BRIDGE, "SWIPE_MILLIS = 3000", "SWIPE_MILLIS = 0"), TARGET_API, EDGES, "ends a drag"),
    (
        Edit(FRAME, "100 * scale", "100f"),
        TARGET_API,
        in_a_game(hazards.follows_the_size_of_text),
        "large-text",
    ),
    (once_loaded("interpreter.headless = false"), TARGET_API, FREEZE, "headless"),
    (once_loaded("interpreter.waitForRequest = () => {}"), TARGET_API, FREEZE, "zh-Hans"),
    (
        Edit(LAUNCH, "fail(Failure.NO_LOOPBACK, Failure.describe(error));", ""),
        MINIMUM_API,
        launches.tells_of_a_denied_loopback,
        "NO_LOOPBACK",
    ),
    (
        Edit(LAUNCH, "RuntimeException | LinkageError", "LinkageError"),
        MINIMUM_API,
        launches.tells_of_a_missing_web_view,
        "NO_WEB_VIEW",
    ),
    (
        Edit(LAUNCH, "OLDEST_CHROMIUM = 80", "OLDEST_CHROMIUM = 70"),
        MINIMUM_API,
        launches.tells_of_an_old_web_view,
        "OLD_WEB_VIEW|ended itself",
    ),
    (
        Edit(LAUNCH, "fail(Failure.NO_LIBRARY, Failure.describe(error));", ""),
        MINIMUM_API,
        launches.tells_of_a_library_that_does_not_load,
        "NO_LIBRARY",
    ),
    (
        Edit(LAUNCH, "mainThread.postDelayed(giveUp, PAGE_MILLIS);", ""),
        MINIMUM_API,
        launches.tells_of_a_page_that_never_draws,
        "ended itself",
    ),
    (
        Edit(LAUNCH, "earlierEnds + 1", "0"),
        MINIMUM_API,
        launches.tells_of_an_end_with_no_report,
        "ended itself",
    ),
    (
        Edit(REPORT, "!launch.hasDrawn()", "launch.hasDrawn()"),
        MINIMUM_API,
        launches.tells_of_a_panic,
        "ended itself",
    ),
    (
        Edit(ACTIVITY, "resumed && !settled", "!settled"),
        MINIMUM_API,
        launches.tells_of_no_failure_that_has_passed,
        "started restart",
    ),
    (
        Edit(SCREEN, "words = inChosenLanguage()", "words = this"),
        MINIMUM_API,
        launches.tells_of_an_old_web_view,
        "says",
    ),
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


def with_symbols(library: bytes) -> bytes:
    """Makes a symbol table of the last section. An entry has 64 bytes, with its type at the fifth."""
    changed = bytearray(library)
    (start,), (count,) = (
        struct.unpack_from("<Q", library, 40),
        struct.unpack_from("<H", library, 60),
    )
    struct.pack_into("<I", changed, start + 64 * (count - 1) + 4, 2)
    return bytes(changed)


# Each changes one file inside the APK.
IN_FILES: list[tuple[str, Callable[[bytes], bytes], checks.Check, str]] = [
    (LIBRARY, lambda data: data + os.urandom(checks.MOST_BYTES), checks.size, "bytes"),
    (LIBRARY, with_small_pages, checks.alignment, "segment"),
    (LIBRARY, lambda data: data, checks.alignment, "arsc is compressed"),
    (LIBRARY, replacing(b"\0malloc\0", b"\0malice\0"), checks.imports, "malice"),
    (LIBRARY, replacing(b"liblog.so\0", b"libc++.so\0"), checks.imports, r"needs libc\+\+"),
    (LIBRARY, replacing(b"_create\0", b"_crease\0"), checks.native_methods, "WryActivity_create"),
    (LIBRARY, with_symbols, checks.stripped, "symbol table"),
    (LIBRARY, lambda data: data[:18] + b"\x3e" + data[19:], checks.imports, "not for arm64"),
    (DEX, replacing(b"crash.txt", b"crash.txu"), checks.dex, "checksum"),
]


def rebuilt(apk: Apk, edits: list[Edit], folder: Path) -> Apk:
    sources = shutil.copytree(ROOT / "android", folder / "android")
    for file, old, new in edits:
        text = (sources / file).read_text()
        assert old in text, f"{file} no longer has {old!r}"
        (sources / file).write_text(text.replace(old, new))
    (folder / "library").write_bytes(apk.read(LIBRARY))
    run(
        ROOT / "android/toolchain/package",
        sources,
        "arm64-v8a",
        folder / "library",
        folder / "faulty.apk",
    )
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


async def failure(apk: Apk, folder: Path, api: int, scenario: Scenario) -> list[str]:
    async with chromium() as browser:
        phone = Phone(browser, Installed(apk, folder), api)
        phone.patience = PATIENCE_SECONDS
        try:
            await scenario(phone)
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

    def simulate(
        edit: Edit, api: int, scenario: Scenario, wanted: str
    ) -> tuple[str, list[str], str]:
        own = Path(mkdtemp(dir=folder))
        return (
            "simulator",
            asyncio.run(failure(rebuilt(apk, [edit], own), own, api, scenario)),
            wanted,
        )

    # Much of a trial is the wait for what does not come.
    with ThreadPoolExecutor(3) as pool:
        yield from pool.map(lambda trial: simulate(*trial), IN_SIMULATOR)


def main(path: str) -> int:
    untried, missed = {check.__name__ for check in checks.CHECKS}, False
    with TemporaryDirectory() as folder:
        for finder, said, wanted in trials(Apk(Path(path)), Path(folder)):
            found = any(re.search(wanted, fault) for fault in said)
            print(
                f"ok {finder} finds" if found else f"FAILED {finder} says {said}, not",
                wanted,
                flush=True,
            )
            untried.discard(finder)
            missed |= not found
    if untried:
        print("FAILED no fault is planted for", *sorted(untried))
    return int(missed or bool(untried))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
