"""checks.py APK: all that can be told of the APK without running it. Each check yields faults."""

import re
import sys
import tomllib
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from apk import DEX, DIOXUS, MINIMUM_API, ROOT, TARGET_API, Apk, ToolError, run, table

Faults = Iterator[str]

MACHINES = {"arm64-v8a": "AArch64", "armeabi-v7a": "ARM", "x86_64": "Advanced Micro Devices X86-64"}
PAGE = 16384
MOST_BYTES = 12_000_000
BACKED_UP = {
    "settings.json",
    "progress.json",
    "bookmarks.json",
    "repertoire.json",
    "games/",
    "archive/",
    "bin/",
}
# Every change that a manifest can claim at API 36.
ALL_CONFIG_CHANGES = 0xD000FFFF
SINGLE_TASK = "2"

# The host class that each file of the bridge calls.
CALLED_FROM = {"audio.rs": "SoundTrack", "crash.rs": "CrashReport", "device.rs": "Device"}
CONTRACT = table("tests/android/wry-contract.txt")
JNI_TYPES = {"jboolean": "Z", "JString": "Ljava/lang/String;"}


def size(apk: Apk) -> Faults:
    if (found := apk.path.stat().st_size) >= MOST_BYTES:
        yield f"the APK has {found} bytes"


def stripped(apk: Apk) -> Faults:
    if re.search(r"\] \S* +SYMTAB|\] \.debug_", apk.elf):
        yield "the library has a symbol table"


def signature(apk: Apk) -> Faults:
    # Android 11 refuses an app of this target that has only the JAR signature.
    if not re.search(r"v[23] scheme.*: true", run("apksigner", "verify", "-v", apk.path)):
        yield "there is no v2 or v3 signature"


def alignment(apk: Apk) -> Faults:
    run("zipalign", "-c", "-v", "4", apk.path)
    with zipfile.ZipFile(apk.path) as archive:
        if archive.getinfo("resources.arsc").compress_type != zipfile.ZIP_STORED:
            yield "resources.arsc is compressed, which Android 11 refuses"
    if set(re.findall(r"LOAD .* (0x\w+)\n", apk.elf)) != {hex(PAGE)}:
        yield "a segment of the library is not aligned to 16 KB"


def manifest(apk: Apk) -> Faults:
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    for element, attribute, wanted in [
        ("manifest", "package", DIOXUS["bundle"]["identifier"]),
        ("manifest", "versionName", version),
        ("uses-sdk", "minSdkVersion", str(MINIMUM_API)),
        ("uses-sdk", "targetSdkVersion", str(TARGET_API)),
        ("application", "allowBackup", "true"),
        ("application", "debuggable", None),
        ("application", "extractNativeLibs", "true"),
        ("activity", "configChanges", f"{ALL_CONFIG_CHANGES:#010x}"),
        ("activity", "exported", "true"),
        ("activity", "launchMode", SINGLE_TASK),
        ("provider", "authorities", DIOXUS["bundle"]["identifier"] + ".shared"),
        ("provider", "exported", "false"),
        ("service", "exported", "false"),
    ]:
        found = apk.manifest.one(element).get(attribute)
        if found and found.startswith("@0x"):
            found = apk.resources.get(found.removeprefix("@0x"))
        if found != wanted:
            yield f"{attribute} of {element} is {found}, not {wanted}"

    made = {m.owner for m in apk.methods if (m.name, m.descriptor) == ("<init>", "()V")}
    for kind in "activity", "service", "provider":
        for component in apk.manifest.all(kind):
            if (name := component.attributes["name"]).replace(".", "/") not in made:
                yield f"the dex has no {kind} {name}"
    if not any("process" in activity.attributes for activity in apk.manifest.all("activity")):
        yield "no activity outlives the app's process, to say why it failed"


def themes(apk: Apk) -> Faults:
    for api in range(MINIMUM_API, 30):
        if apk.cutout_mode(api) > 2:
            yield f"the theme's cut-out mode is too new for API {api}"


def translations(apk: Apk) -> Faults:
    for number, kind, name, _ in apk.entries:
        for language in ("zh", "b+zh+Hant", "vi") if kind == "string" else ():
            if f"{number}.{language}" not in apk.resources:
                yield f"{name} is not in {language}"


def permissions(apk: Apk) -> Faults:
    manual = (ROOT / "docs/android.md").read_text()
    for permission in sorted(apk.permissions):
        if f"| `{permission.removeprefix('android.permission.')}` |" not in manual:
            yield f"docs/android.md does not explain {permission}"


def backup(apk: Apk) -> Faults:
    for file, section in [
        ("backup", "full-backup-content"),
        ("data_extraction", "cloud-backup"),
        ("data_extraction", "device-transfer"),
    ]:
        sections = apk.xml(f"res/xml/{file}.xml").all(section)
        rules = [rule for found in sections for rule in found.children]
        taken = {(rule.name, rule.attributes["domain"], rule.attributes["path"]) for rule in rules}
        if taken != {("include", "file", path) for path in BACKED_UP}:
            yield f"{section} takes {sorted(taken)}"


def dex(apk: Apk) -> Faults:
    apk.dump(DEX, "dexdump", "-c")
    for method in apk.methods:
        # Debian's dexer passes a lambda on as it is, and Android has nothing to run it with.
        if "invoke-custom" in method.code:
            yield f"{method} holds a lambda"
    script = (ROOT / "assets/scripts/android.js").read_text()
    for name in "postMessage", *re.findall(r"host\.(\w+)\(", script):
        if not re.search(
            rf"'{name}'\n.*RUNTIME Landroid/webkit/JavascriptInterface;", apk.disassembly
        ):
            yield f"the page cannot call {name}"


def bridge_source() -> str:
    return "".join(path.read_text() for path in (ROOT / "src/host/android").glob("*.rs"))


def contract(kind: str) -> set[tuple[str, str, str]]:
    return {(f"dev/dioxus/main/{row[1]}", row[2], row[3]) for row in CONTRACT if row[0] == kind}


def jni_name(owner: str, name: str) -> str:
    return f"Java_{owner.replace('/', '_')}_{name}"


def native_methods(apk: Apk) -> Faults:
    descriptors = {jni_name(owner, name): types for owner, name, types in contract("native")}
    for name, parameters in re.findall(r'"system" fn (\w+)\(([^)]*)\) \{', bridge_source()):
        # The first two are the environment and the receiver.
        types = re.findall(r": (\w+)", parameters)[2:]
        descriptors[name] = f"({''.join(JNI_TYPES[rust] for rust in types)})V"

    if "main" not in apk.exports:
        yield "the library does not export main"
    for method in (method for method in apk.methods if "NATIVE" in method.access):
        name = jni_name(method.owner, method.name)
        if name not in apk.exports:
            yield f"the library does not export {name}"
        elif descriptors.get(name) != method.descriptor:
            yield f"{method} is {descriptors.get(name)} in Rust"


def event_pipe(apk: Apk) -> Faults:
    """tao can miss a wake-up when its pipe is written to: see WryActivity.java."""
    for method in apk.methods:
        taos = method.owner == "dev/dioxus/main/WryActivity" and "NATIVE" in method.access
        if taos and method.name != "create":
            yield f"{method} writes to tao's event pipe"


def host_methods(apk: Apk) -> Faults:
    owners = {"device": "rs/xiangqi/app/GameActivity", "toString": None}
    looked_up = contract("calls")
    for file, called in CALLED_FROM.items():
        source = (ROOT / "src/host/android" / file).read_text()
        for name, descriptor in re.findall(r'"(\w+)",\s+"(\([^"]+)"', source):
            if owner := owners.get(name, f"rs/xiangqi/app/{called}"):
                looked_up.add((owner, name, descriptor))

    present = {(m.owner, m.name, m.descriptor) for m in apk.methods if "STATIC" not in m.access}
    for owner, name, descriptor in sorted(looked_up - present):
        yield f"the dex has no {owner}.{name}{descriptor}"
    # This also notices a method that the search above has missed in Rust.
    for method in apk.methods:
        offered = method.owner == "rs/xiangqi/app/Device" and "PUBLIC" in method.access
        if offered and (method.owner, method.name, method.descriptor) not in looked_up:
            yield f"Rust never calls {method}"


def imports(apk: Apk) -> Faults:
    listed = table("android/toolchain/imports.txt")
    needed = set(re.findall(r"Shared library: \[(.*)\]", apk.elf))
    for library in sorted(needed - {row[0] for row in listed}):
        yield f"the library needs {library}"
    for name in sorted(apk.imports - {name for row in listed if row[0] in needed for name in row}):
        yield f"{name} is not in imports.txt"
    abi = apk.library.split("/")[1]
    if not re.search(f"Machine: +{MACHINES[abi]}\n", apk.elf):
        yield f"the library is not for {abi}"
    for refused in re.findall("TEXTREL|RUNPATH", apk.elf):
        yield f"the library has {refused}"


def newer_api(apk: Apk) -> Faults:
    """The compiler knows only API 23 and newer-api.txt, so nothing else can be too new."""
    too_new = [row for row in table("android/toolchain/newer-api.txt") if int(row[0]) > MINIMUM_API]
    for method in apk.methods:
        fence = re.search(r"/Api(\d+)", method.owner)
        assured = int(fence[1]) if fence else MINIMUM_API
        for level, _, owner, *member in too_new:
            # A call names the class that it is made on, which may be an heir of the owner.
            mention = f".{member[0]}:{member[1]}" if member else f"L{owner};"
            if int(level) > assured and mention in method.code:
                yield f"{method} uses {mention} of API {level}"
        for level in set(re.findall(r"L\S+/Api(\d+);", method.code)):
            guard = rf"SDK_INT:I.*\n.*#int {level} .*\n.*if-lt "
            if int(level) > assured and not re.search(guard, method.code):
                yield f"{method} uses Api{level} without 'if (SDK_INT >= {level})'"


def pinned_versions(lock: str) -> Faults:
    packages = tomllib.loads(lock)["package"]
    for _, name, version in (row for row in CONTRACT if row[0] == "version"):
        locked = [package["version"] for package in packages if package["name"] == name]
        if locked != [version]:
            yield f"Cargo.lock has {name} {locked}, and wry-contract.txt is for {version}"


def versions(_: Apk) -> Faults:
    return pinned_versions((ROOT / "Cargo.lock").read_text())


Check = Callable[[Apk], Faults]
CHECKS: list[Check] = [
    size,
    stripped,
    signature,
    alignment,
    manifest,
    themes,
    translations,
    permissions,
    backup,
    dex,
    native_methods,
    event_pipe,
    host_methods,
    imports,
    newer_api,
    versions,
]


def faults_of(check: Check, apk: Apk) -> list[str]:
    try:
        return list(check(apk))
    except ToolError as error:
        return [str(error)]


def main(path: str) -> int:
    apk, failed = Apk(Path(path)), False
    for check in CHECKS:
        faults = faults_of(check, apk)
        print("FAILED" if faults else "ok", check.__name__, *(f"\n  {fault}" for fault in faults))
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
