"""What real phones do to a running app. Each begins and ends in a game, with the player to move."""

import asyncio
import json

from phone import DENSITY, WIDTH, Process
from steps import centre, drag, hook, position, require, tap

# Android lets an app keep gestures off this much of each edge.
MOST_HEIGHT = 200


async def sounds(app: Process, square: str, sign: str) -> None:
    """Picking up a piece makes a sound."""
    app.forget()
    await tap(app, square)
    await app.expect(sign)


async def outlives_its_sound_device(app: Process) -> None:
    await sounds(app, "b2", "sound heard")
    require("sound device opened, fast true" in app.notes, "a device is opened with fast true")
    app.do("plug", "false")
    await app.expect("sound device lost")
    await asyncio.sleep(1)
    await sounds(app, "h2", "sound device refused")
    await sounds(app, "b2", "sound device refused")
    app.do("plug", "true")
    await app.expect("plugged")
    await sounds(app, "h2", "sound heard")

    app.do("hide")
    await app.expect("sound device closed")
    app.do("show")
    await sounds(app, "b2", "sound heard")
    await tap(app, "b2")


async def tells_a_drag_from_back(app: Process) -> None:
    if app.phone.api >= 29:
        app.recall()
        await app.expect(r"gestures kept off \[\[")
        told = [note for note in app.notes if note.startswith("gestures kept off")][-1]
        boxes = [[side / DENSITY for side in box] for box in json.loads(told.split(" off ")[1])]

        def is_kept(x: float, y: float) -> bool:
            return any(left <= x <= right and top <= y <= foot for left, top, right, foot in boxes)

        for file, edge in ("a", 0), ("i", WIDTH):
            for rank, wanted in (0, True), (3, True), (4, False):
                y = (await centre(app, f"{file}{rank}"))["y"]
                require(is_kept(edge, y) == wanted, f"gestures kept off {file}{rank}: {wanted}")
            height = sum(foot - top for left, top, right, foot in boxes if left <= edge <= right)
            require(height <= MOST_HEIGHT, "the app asks for no more than Android gives")

    await drag(app, "a0", "c0", ending="Cancel")
    await asyncio.sleep(0.5)
    app.do("back")
    app.send("pass-time", "0")
    await app.expect("time passed")
    await asyncio.sleep(1)
    require("xiangqi: Back" not in app.notes, "the Back that ends a drag is dropped")
    app.do("back")
    await hook(app, "continue").wait_for()
    if app.phone.api >= 29:
        await app.expect(r"gestures kept off \[\]")
    await hook(app, "continue").tap()
    await position(app, 1)


async def follows_the_size_of_text(app: Process) -> None:
    app.do("configure", "en", "light", "2")
    await app.page.locator("html.large-text").wait_for()
    board, status = [await hook(app, name).bounding_box() for name in ("board", "status")]
    require(abs(board["width"] / board["height"] - 360 / 424) < 0.01, "the board keeps its shape")
    require(board["y"] + board["height"] <= status["y"], "the board leaves room for the text")
    app.do("configure", "en", "light", "1")
    await app.page.locator("html:not(.large-text)").wait_for()


async def wakes_from_a_freeze(app: Process) -> None:
    """From Chromium 149 a hidden page is frozen, and loses its socket."""
    require(await app.page.evaluate("interpreter.headless"), "Dioxus's interpreter is headless")
    engine = await app.page.context.new_cdp_session(app.page)
    app.do("hide")
    await app.expect(r"Visible\(false\)")
    # Nothing runs in a page that a debugger has paused, whether or not it is in view.
    await engine.send("Debugger.enable")
    paused = asyncio.Event()
    engine.on("Debugger.paused", lambda _: paused.set())
    freeze = "setTimeout(() => { interpreter.edits.close(); debugger; })"
    await engine.send("Runtime.evaluate", {"expression": freeze})
    await paused.wait()

    app.do("configure", "zh-CN", "light", "1")
    await app.expect("Locale")
    await asyncio.sleep(2)
    await engine.send("Debugger.disable")
    app.do("show")
    await app.page.locator('.app[lang="zh-Hans"]').wait_for()
    await drag(app, "h2", "e2")
    await position(app, 2)


async def calls_in_a_voice_of_its_own(app: Process) -> None:
    """It follows the freeze, which leaves a central cannon and the phone in Chinese."""
    # Whatever Black has answered, the central cannon has a screen and something to take.
    await tap(app, "e2")
    victim = await app.page.locator(".target.occupied").first.get_attribute("data-square")
    await tap(app, victim or "")
    await app.expect("spoken by mainland: (吃|将军)")

    app.forget()
    for text, language in ("Ăn", "vi-VN"), ("Check", "en-US"), ("將軍", "zh-TW"):
        app.do("device", "speak", text, language)
    await app.expect("spoken by taiwan: 將軍")
    app.do("hide")
    await app.expect("speech engine closed")
    require("spoken by british: Check" in app.notes, "a voice on the phone beats a better one")
    require(not any("Ăn" in note for note in app.notes), "no remote or absent voice speaks")


HAZARDS = [
    outlives_its_sound_device,
    tells_a_drag_from_back,
    follows_the_size_of_text,
    wakes_from_a_freeze,
    calls_in_a_voice_of_its_own,
]
