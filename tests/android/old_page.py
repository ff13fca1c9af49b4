"""Chromium 83 as the simulated phone's WebView: as much of Playwright's Page as phone.py uses.

Playwright cannot drive it, since its own scripts are too new.
"""

import asyncio
import base64
import contextlib
import json
import sys
from itertools import count
from types import SimpleNamespace

from apk import ROOT
from playwright.async_api import Error
from websockets.asyncio.client import connect

PATIENCE_SECONDS = 180
CENTRE = """selector => {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}"""


class OldPage:
    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, size, density):
        pipe = asyncio.subprocess.PIPE
        program = ROOT / "tests/old_chromium.py"
        browser = await asyncio.create_subprocess_exec(
            sys.executable, program, stdin=pipe, stdout=pipe
        )
        try:
            address = (await browser.stdout.readline()).decode().strip()
            async with connect(address, max_size=None, ping_interval=None, proxy=None) as socket:
                page = cls(socket)
                await page.send("Runtime.enable")
                await page.send("Page.enable")
                await page.send("Emulation.setTouchEmulationEnabled", enabled=True)
                await page.send(
                    "Emulation.setDeviceMetricsOverride",
                    **size,
                    deviceScaleFactor=density,
                    mobile=True,
                )
                yield page
        finally:
            browser.stdin.close()
            await browser.wait()

    def __init__(self, socket):
        self._socket, self._ids, self._answers, self._listeners = socket, count(), {}, {}
        self._tasks = [asyncio.create_task(self._read())]

    async def _read(self):
        async for text in self._socket:
            message = json.loads(text)
            if answer := self._answers.pop(message.get("id"), None):
                if not answer.cancelled():
                    answer.set_result(message)
            elif listener := self._listeners.get(message.get("method")):
                listener(message["params"])

    async def send(self, command, **parameters):
        number = next(self._ids)
        answer = self._answers[number] = asyncio.Future()
        await self._socket.send(json.dumps({"id": number, "method": command, "params": parameters}))
        message = await answer
        if "error" in message:
            raise Error(str(message["error"]))
        return message["result"]

    def on(self, event, listener):
        assert event == "pageerror"
        self._listeners["Runtime.exceptionThrown"] = lambda thrown: listener(
            thrown["exceptionDetails"]["exception"]["description"]
        )

    async def expose_function(self, name, function):
        self._listeners["Runtime.bindingCalled"] = lambda call: function(call["payload"])
        await self.send("Runtime.addBinding", name=name)

    async def add_init_script(self, source):
        await self.send("Page.addScriptToEvaluateOnNewDocument", source=source)

    async def route(self, _everything, handler):
        def paused(event):
            async def fulfill(status, content_type, body):
                await self.send(
                    "Fetch.fulfillRequest",
                    requestId=event["requestId"],
                    responseCode=status,
                    responseHeaders=[{"name": "Content-Type", "value": content_type}],
                    body=base64.b64encode(body).decode(),
                )

            route = SimpleNamespace(request=SimpleNamespace(**event["request"]), fulfill=fulfill)
            self._tasks.append(asyncio.create_task(handler(route)))

        self._listeners["Fetch.requestPaused"] = paused
        await self.send("Fetch.enable")

    async def unroute_all(self, behavior):
        for task in self._tasks:
            task.cancel()

    async def goto(self, url):
        loaded = asyncio.Event()
        self._listeners["Page.loadEventFired"] = lambda _: loaded.set()
        await self.send("Page.navigate", url=url)
        await loaded.wait()

    async def evaluate(self, function, argument=None):
        expression = f"({function})({json.dumps(argument)})"
        answer = await self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in answer:
            raise Error(str(answer["exceptionDetails"]))
        return answer["result"].get("value")

    async def see(self, selector):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await self.evaluate("wanted => !!document.querySelector(wanted)", selector):
                await asyncio.sleep(0.1)

    async def touch(self, selector):
        """Half a second after the last, as the page's contract asks of scripts."""
        await self.see(selector)
        await asyncio.sleep(0.5)
        await self.see(".tap-shield[hidden]")
        point = await self.evaluate(CENTRE, selector)
        await self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        await self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
