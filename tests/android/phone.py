"""A simulated phone: runs an APK's own dex and library, with Chromium as its WebView."""

import asyncio
import base64
import contextlib
import json
import os
import re
import shutil
from collections.abc import AsyncIterator, Callable, Coroutine
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from apk import ROOT, Apk, run
from old_page import OldPage
from playwright.async_api import Browser, Error, Page, Route, async_playwright

SIMULATOR = ROOT / "target/android/simulator"
# Only a failure waits this long. The emulated machine may be sharing a slow real one.
PATIENCE_SECONDS = 180
WIDTH, HEIGHT, STATUS_BAR, NAVIGATION_BAR = 360, 800, 32, 24
DENSITY = 2
CONNECTED_DEVICE = "0x00000010"
JAVA_INTERFACE = """window.NAME = new Proxy({}, {
    get: (_, method) => (...values) => { postToJava(JSON.stringify(["NAME", method, ...values])); }
})"""


class AppError(Exception):
    """The app crashed, or did not do what it should."""


@contextlib.asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    switches = [
        "--disable-gpu",
        "--disable-quic",
        # Chrome asks before a page may reach loopback, as Dioxus's does. A WebView does not.
        "--disable-features=LocalNetworkAccessChecks",
    ]
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=switches
        )


class Installed:
    """An APK made ready for the Java VM, in a folder."""

    def __init__(self, apk: Apk, folder: Path) -> None:
        self.apk, self.folder = apk, folder
        shutil.copytree(SIMULATOR / "lib", folder / "lib")
        (folder / "lib" / Path(apk.library).name).write_bytes(apk.read(apk.library))
        # enjarify is installed for Debian's Python, which may not be the first on PATH.
        run("env", "PYTHON=/usr/bin/python3", "enjarify", "-o", folder / "app.jar", apk.path)

        service, provider = apk.manifest.one("service"), apk.manifest.one("provider")
        declared = [*apk.permissions, f"service={service['name']}"]
        declared += [f"activity={it.attributes['name']}" for it in apk.manifest.all("activity")]
        declared += [it.attributes["name"] for it in apk.manifest.all("action")]
        if service.get("foregroundServiceType") == CONNECTED_DEVICE:
            declared.append("foregroundServiceType=connectedDevice")
        if apk.manifest.one("application").get("enableOnBackInvokedCallback") == "true":
            declared.append("enableOnBackInvokedCallback")
        facts = apk.resources | {
            "activity": apk.manifest.one("activity")["name"],
            f"provider.{provider['authorities']}": provider["name"],
            "declared": " ".join(declared),
            "package": apk.manifest.one("manifest")["package"],
            "version": apk.manifest.one("manifest")["versionName"],
        }
        for number, kind, name, _ in apk.entries:
            if kind == "id":
                facts[f"id.{number}"] = name
            elif kind == "layout":
                ids = [
                    view.attributes.get("id", "")
                    for view in apk.xml(f"res/layout/{name}.xml").all()
                ]
                facts[f"layout.{number}"] = " ".join(it.removeprefix("@0x") for it in ids if it)
        (folder / "facts").write_text("".join(f"{key}={value}\n" for key, value in facts.items()))


class Phone:
    """Outlives the app's processes, as its storage does.

    Its faults are named in the fakes: broken-window, no-library, no-web-view, old-web-view,
    no-listening, no-connecting, no-camera and crashed-last-time. With blank-page, the WebView
    loads nothing.
    """

    def __init__(self, browser: Browser, app: Installed, api: int) -> None:
        self.browser, self.app, self.api = browser, app, api
        self.storage = Path(mkdtemp(dir=app.folder))
        self.documents = self.storage / "documents"
        self.documents.mkdir()
        self.locale = "en-US"
        self.has_chromium_83 = False
        self.patience = PATIENCE_SECONDS
        # The class and extras of the app's own activity that it last asked for.
        self.next_activity: list[str] = []

    async def run(
        self,
        script: Callable[["Process"], Coroutine[Any, Any, None]],
        intent: tuple[str, ...] = ("MAIN",),
        faults: tuple[str, ...] = (),
    ) -> None:
        """Launches the app, runs the script on it, and kills it with no warning."""
        async with self.web_view() as page:
            process = Process(self, page, faults)
            try:
                await process.start()
                process.send("launch", *intent)
                await process.watch(script(process))
            except (AppError, Error, TimeoutError) as error:
                # The cause may follow the first sign of it.
                await asyncio.sleep(2)
                last = "\n  ".join(process.notes[-30:])
                raise AppError(f"API {self.api}: {error!r}\nThe last notes:\n  {last}") from error
            finally:
                await process.kill()

    @contextlib.asynccontextmanager
    async def web_view(self) -> AsyncIterator[Page | OldPage]:
        size = {"width": WIDTH, "height": HEIGHT - STATUS_BAR - NAVIGATION_BAR}
        if self.has_chromium_83:
            async with OldPage.open(size, DENSITY) as page:
                yield page
            return
        async with await self.browser.new_context(
            viewport=size, device_scale_factor=DENSITY, has_touch=True, is_mobile=True
        ) as context:
            context.set_default_timeout(self.patience * 1000)
            yield await context.new_page()

    def command(self, faults: tuple[str, ...]) -> list[str | Path]:
        folder, root = self.app.folder, SIMULATOR / "arm64"
        libraries = folder / "lib"
        # Android's own classes come before the app's.
        classes = [
            SIMULATOR / f"classes-{self.api}",
            SIMULATOR / f"api-{self.api}.jar",
            folder / "app.jar",
        ]
        properties = {
            "java.library.path": self.storage if "no-library" in faults else libraries,
            "file.encoding": "UTF-8",
            "sim.api": self.api,
            "sim.apk": folder / "facts",
            "sim.chromium": 83 if self.has_chromium_83 else self.browser.version.split(".")[0],
            "sim.cutoutMode": self.app.apk.cutout_mode(self.api),
            "sim.libraries": libraries,
            "sim.locale": self.locale,
            "sim.storage": self.storage,
        }
        return [
            *("qemu-aarch64", "-L", root, "-E", f"LD_LIBRARY_PATH={libraries}"),
            *("-E", f"LD_PRELOAD={libraries}/libfirewall.so"),
            root / "usr/lib/jvm/java-17-openjdk-arm64/bin/java",
            *("-Xint", "-Xshare:off", "-Xmx192m", "-XX:+UseSerialGC", "-XX:-UsePerfData"),
            "-Xcheck:jni",
            *(f"-D{name}={value}" for name, value in properties.items()),
            *("-cp", os.pathsep.join(map(str, classes)), "sim.Phone"),
        ]


class Process:
    """One run of the app. Its notes say, in order, what it logged and did to the phone."""

    def __init__(self, phone: Phone, page: Page | OldPage, faults: tuple[str, ...]) -> None:
        self.phone, self.page, self.faults = phone, page, faults
        self.notes: list[str] = []
        # Set by a script that is about to make the process end.
        self.may_end = bool(faults)
        self._text_zoom = "100"
        self._asked_at = 0
        self._failure: asyncio.Future[None] = asyncio.Future()
        self._responses: dict[str, asyncio.Future[list[str]]] = {}
        self._ids = count()
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        self.page.on("pageerror", lambda error: self._fail(f"the page threw {error}"))
        await self.page.expose_function(
            "postToJava", lambda call: self.send("call", *json.loads(call))
        )
        await self.page.route("**/*", self._intercept)

        connection: asyncio.Future[tuple[asyncio.StreamReader, asyncio.StreamWriter]]
        connection = asyncio.Future()
        server = await asyncio.start_server(
            lambda *ends: connection.set_result(ends), "127.0.0.1", 0, limit=1 << 26
        )
        self._vm = await asyncio.create_subprocess_exec(
            *self.phone.command(self.faults),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=self.phone.storage,
            env={
                "LANG": "C.UTF-8",
                "PATH": os.environ["PATH"],
                "SIM_FAULTS": " ".join(self.faults),
                "SIM_PORT": str(server.sockets[0].getsockname()[1]),
            },
        )
        self._spawn(self._read_log())
        await self.watch(asyncio.wait_for(asyncio.shield(connection), PATIENCE_SECONDS))
        server.close()
        reader, self._writer = connection.result()
        self._spawn(self._read_messages(reader))

    async def watch(self, work: Coroutine[Any, Any, object]) -> None:
        """Does the work, unless the app fails first."""
        task = asyncio.create_task(work)
        either: list[asyncio.Future[Any]] = [task, self._failure]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        task.cancel()
        (self._failure if self._failure.done() else task).result()

    async def kill(self) -> None:
        self.may_end = True
        with contextlib.suppress(ProcessLookupError):
            self._vm.kill()
        await self._vm.wait()
        await self.page.unroute_all(behavior="ignoreErrors")
        for task in self._tasks:
            task.cancel()

    def send(self, *fields: str) -> None:
        self._writer.write(b" ".join(base64.b64encode(text.encode()) for text in fields) + b"\n")

    def do(self, *command: str) -> None:
        """Acts on the phone, as sim/Commands.java lists. `expect` looks only at what follows."""
        self.forget()
        self.send(*command)

    def forget(self) -> None:
        self._asked_at = len(self.notes)

    def recall(self) -> None:
        self._asked_at = 0

    async def expect(self, pattern: str, times: int = 1) -> re.Match[str]:
        for _ in range(self.phone.patience * 20):
            found = [m for note in self.notes[self._asked_at :] if (m := re.search(pattern, note))]
            if len(found) >= times:
                return found[times - 1]
            await asyncio.sleep(0.05)
        raise AppError(f"expected {times} of {pattern}")

    async def fetch(self, url: str, method: str, headers: dict[str, str]) -> list[str]:
        """The status, media type and Base64 body with which the app answers a request."""
        number = str(next(self._ids))
        self._responses[number] = asyncio.Future()
        self.send("request", number, url, method, *(s for pair in headers.items() for s in pair))
        return await self._responses[number]

    async def _intercept(self, route: Route) -> None:
        request = route.request
        status, media_type, body = await self.fetch(request.url, request.method, request.headers)
        await route.fulfill(
            status=int(status), content_type=media_type, body=base64.b64decode(body)
        )

    async def _load(self, url: str, interfaces: str) -> None:
        self._note("page asked for")
        if "blank-page" in self.faults:
            return
        for name in interfaces.split():
            await self.page.add_init_script(JAVA_INTERFACE.replace("NAME", name))
        self.send("page-started", url)
        await self.page.goto(url)
        await self._zoom(self._text_zoom)
        self.send("page-finished", url)

    async def _zoom(self, percent: str) -> None:
        """The page's text is sized from the root's, so this does what a WebView's zoom does."""
        self._text_zoom = percent
        with contextlib.suppress(Error):
            await self.page.evaluate(
                "size => { document.documentElement.style.fontSize = size }", f"{percent}%"
            )
        self._note(f"text zoom {percent}")

    async def _evaluate(self, number: str, script: str) -> None:
        # A WebView neither waits for a promise nor reports what a script throws.
        with contextlib.suppress(Error):
            await self.page.evaluate("script => { (0, eval)(script); }", script)
        self.send("evaluated", number)

    async def _read_messages(self, reader: asyncio.StreamReader) -> None:
        with contextlib.suppress(ConnectionError):
            async for line in reader:
                kind, *fields = (base64.b64decode(text).decode() for text in line.split(b" "))
                if kind == "note":
                    self._note(fields[0])
                elif kind == "response":
                    self._responses.pop(fields[0]).set_result(fields[1:])
                elif kind == "load":
                    self._spawn(self._load(*fields))
                elif kind == "zoom":
                    self._spawn(self._zoom(*fields))
                elif kind == "activity":
                    self.phone.next_activity = fields
                elif kind == "evaluate":
                    self._spawn(self._evaluate(*fields))

    async def _read_log(self) -> None:
        assert self._vm.stdout
        async for line in self._vm.stdout:
            if text := line.decode(errors="replace").strip():
                self._note(text)
        # A last message may still be on its way.
        await asyncio.sleep(0.5)
        self._note("process gone")
        self._fail("the process ended")

    def _note(self, text: str) -> None:
        self.notes.append(text)
        if "FATAL" in text or "WARNING in native method: JNI call made with exception" in text:
            self._fail(text)

    def _fail(self, cause: str) -> None:
        if not self.may_end and not self._failure.done():
            self._failure.set_exception(AppError(cause))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        async def reporting() -> None:
            try:
                await work
            except Error as error:
                self._fail(str(error))

        self._tasks.append(asyncio.create_task(reporting()))
