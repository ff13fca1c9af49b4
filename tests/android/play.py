"""play.py APK [LEVEL...]: plays the APK on the simulated phone, as each of those API levels.

The default is the oldest Android and the newest.
"""

import asyncio
import re
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import launches
import pictures
from apk import MINIMUM_API, ROOT, TARGET_API, Apk
from hazards import HAZARDS
from phone import NAVIGATION_BAR, STATUS_BAR, WIDTH, AppError, Installed, Phone, Process, chromium
from playwright.async_api import Browser
from steps import at_home, drag, hook, position, require, start_game, tap

PAGE = "https://dioxus.index.html/"
DOCUMENTS = "content://documents/"
RECORD = '[Game "Chinese Chess"]\n[Red "红方"]\n\n1. 炮二平五 马８进７ *\n'
RECORD_BYTES = len(RECORD.encode())


async def restarts(app: Process, carrying: str, *command: str) -> None:
    app.may_end = True
    app.do(*command)
    await app.expect("process ended itself")
    asked = [note for note in app.notes if note.startswith("started restart")]
    require(len(asked) == 1 and re.search(carrying, asked[0]), f"it restarts with {carrying}")


class Game:
    """One game against the computer, over two lives of the process."""

    fen = ""

    async def begin(self, app: Process) -> None:
        await start_game(app)

        app.forget()
        await tap(app, "h2")
        await app.expect("sound heard")
        app.forget()
        await tap(app, "e2")
        self.fen = await position(app, 2)
        require(self.fen.split("/")[7].startswith("1C2C"), "the cannon stands where it was put")
        await app.expect("sound heard", times=2)
        await app.expect("haptic")

        await self.is_interrupted(app)
        await self.is_left(app)

    async def is_interrupted(self, app: Process) -> None:
        app.do("hide")
        await app.expect(r"Visible\(false\)")
        # Sooner than the speaker would close by itself.
        await asyncio.wait_for(app.expect("sound device closed"), timeout=15)
        app.do("show")
        await app.expect(r"Visible\(true\)")
        await app.page.screenshot(path=ROOT / f"target/android/game-api-{app.phone.api}.png")

        app.do("configure", "zh-Hant-TW", "dark", "1.3")
        for sign in r'Locale\("zh-Hant-TW"\)', "text zoom 130", "light bars false":
            await app.expect(sign)
        await (
            hook(app, "status")
            .filter(has_text="紅")
            .or_(hook(app, "undo").filter(has_text="悔"))
            .first.wait_for()
        )

        app.do("cover", str(STATUS_BAR), str(NAVIGATION_BAR), "40", "0")
        await app.expect(f"padding 40 {STATUS_BAR} 0 {NAVIGATION_BAR}")
        app.do("cover", str(STATUS_BAR), str(NAVIGATION_BAR), "0", "300")
        await app.expect(f"padding 0 {STATUS_BAR} 0 300")
        require(await position(app, 2) == self.fen, "the game is as it was")

    async def is_left(self, app: Process) -> None:
        app.do("back")
        await hook(app, "continue").wait_for()
        require("task moved to back" not in app.notes, "Back leaves the game before the app")
        app.do("back")
        await app.expect("task moved to back")

    async def resume(self, app: Process) -> None:
        await at_home(app)
        await hook(app, "continue").tap()
        require(await position(app, 2) == self.fen, "the game resumes where it was")
        # No first move of Black's takes or blocks the chariot's step, or needs an answer at once.
        await drag(app, "i0", "i1")
        self.fen = await position(app, 3)

        app.do("pass-time", "60000")
        await restarts(app, "MAIN", "lose-page")

    async def crash(self, app: Process) -> None:
        await at_home(app)
        app.may_end = True
        app.do("an unknown command, which throws on the main thread")
        await app.expect("FATAL EXCEPTION")

    async def outlive_a_crash(self, app: Process) -> None:
        await app.expect(r"Crashed\(")
        await app.page.get_by_role("alert").wait_for()
        # The report may lie over the home screen.
        await hook(app, "continue").dispatch_event("click")
        require(await position(app, 3) == self.fen, "the game has outlived the crash")
        await restarts(app, "MAIN", "relaunch")


async def files_come_in(app: Process) -> None:
    with (app.phone.documents / "huge.pgn").open("wb") as huge:
        huge.truncate((1024 << 20) + 1)
    app.do("device", "pickFile")
    await app.expect("started android.intent.action.OPEN_DOCUMENT")
    app.do("cancel")
    app.do("choose", DOCUMENTS + "record.pgn")
    await app.expect(rf"Opened\({RECORD_BYTES} bytes")
    for uri, cause in [
        (DOCUMENTS + "huge.pgn", "larger than 1024 MB"),
        (DOCUMENTS + "missing.pgn", "missing.pgn"),
        (f"file://{app.phone.documents}/record.pgn", "did not hand over"),
    ]:
        app.do("intent", "VIEW", uri)
        await app.expect(f"Failed.*{cause}")
    app.do("intent", "SEND", RECORD)
    await app.expect(rf"Pasted\({RECORD_BYTES} bytes")


def outgoing(app: Process, text: str) -> str:
    """A file in the cache, as Rust leaves one for the host classes to take over."""
    path = app.phone.storage / "cache/outgoing"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return str(path)


async def files_go_out(app: Process) -> None:
    replaced = app.phone.documents / "saved.pgn"
    replaced.write_text("a longer file " * 20)
    app.do("device", "saveFile", "game.pgn", "text/plain", outgoing(app, RECORD))
    await app.expect("CREATE_DOCUMENT text/plain .*TITLE=game.pgn")
    app.do("choose", DOCUMENTS + "saved.pgn")
    await app.expect("xiangqi: Saved")
    require(replaced.read_text() == RECORD, "the saved file holds the record and no more")

    app.do("device", "shareFile", "红 1/2?.pgn", "text/plain", outgoing(app, "1. h2e2"))
    uri = await app.expect(r"chooser of .*SEND text/plain flags=1 .*STREAM=([^}]*)")
    app.do("read-shared", uri[1])
    await app.expect(r"shared 红 1/2\?\.pgn \| text/plain \| 7 \| 1\. h2e2")
    app.do("read-shared", "content://rs.xiangqi.app.shared/..%2F..%2Ffiles%2Fsettings.json/x")
    await app.expect("shared nothing")


async def a_backup_goes_out_and_comes_back(app: Process) -> None:
    """By touch, so that both ways lead through the library itself."""
    await hook(app, "board").wait_for()
    app.do("back")
    await hook(app, "library-menu").dispatch_event("click")
    await hook(app, "back-up").dispatch_event("click")
    await app.expect("CREATE_DOCUMENT application/zip .*TITLE=xiangqi-backup-")
    app.do("choose", DOCUMENTS + "backup.zip")
    await app.expect("xiangqi: Saved")
    with zipfile.ZipFile(app.phone.documents / "backup.zip") as backup:
        require(backup.testzip() is None, "the backup is whole")
        require(any(name.startswith("imports/") for name in backup.namelist()), "it has the game")
    app.do("intent", "VIEW", DOCUMENTS + "backup.zip")
    await app.page.get_by_role("dialog").filter(has_text="games were here already").wait_for()
    left = [path.name for path in (app.phone.storage / "cache").iterdir() if path.is_file()]
    require(not left, f"nothing is left in the cache, but there is {left}")
    app.do("back")


async def the_device_obeys(app: Process) -> None:
    for request, sign in [
        (["paste"], r"Pasted\(0 bytes"),
        (["copy", "炮 🀄"], "Copied" if app.phone.api < 33 else None),
        (["paste"], r"Pasted\(8 bytes"),
        (["shareText", "炮二平五"], "chooser of .*TEXT=炮二平五"),
        (["keepAwake", "true"], "screen kept on true"),
        (["multicast", "false"], "multicast false"),
        (["multicast", "true"], "multicast true"),
        (["stayAlive", "Waiting"], "service in foreground: Waiting"),
        (["stopStayingAlive"], "service stopped"),
    ]:
        app.do("device", *request)
        if sign:
            await app.expect(sign)


async def only_its_own_page_loads(app: Process) -> None:
    require("page open to debuggers true" not in app.notes, "the page is closed to debuggers")
    # These go to the host classes alone, and to no network. A WebView asks for the icon unbidden.
    status, *_ = await app.fetch(PAGE + "favicon.ico", "GET", {})
    require(status != "403", "the app's own requests reach Dioxus")
    for url in "https://dioxus.index.html.invalid/", "file:///":
        status, *_ = await app.fetch(url, "GET", {})
        require(status == "403", f"{url} is refused")
    app.do("navigate", "https://elsewhere.invalid/")
    await app.expect("navigation stopped true")


async def open_with(app: Process) -> None:
    await app.expect(rf"Opened\({RECORD_BYTES} bytes")
    await app.page.locator("[data-testid]").first.wait_for()
    await a_backup_goes_out_and_comes_back(app)
    for part in files_come_in, files_go_out, the_device_obeys, only_its_own_page_loads:
        await part(app)
    app.may_end = True
    app.do("destroy")
    await app.expect("process ended itself")
    require(not any("restart" in note for note in app.notes), "a closed app stays closed")


async def lose_page_out_of_view(app: Process) -> None:
    await at_home(app)
    app.do("pass-time", "60000")
    app.do("hide")
    app.do("lose-page")


async def picked_with_no_page(app: Process) -> None:
    app.do("device", "pickFile")
    await lose_page_out_of_view(app)
    record = DOCUMENTS + "record.pgn"
    await restarts(app, f"VIEW .*flags=1 .*{record}", "choose", record)


async def saved_with_no_page(app: Process) -> None:
    app.do("device", "saveFile", "game.pgn", "text/plain", outgoing(app, RECORD))
    await app.expect("CREATE_DOCUMENT")
    await lose_page_out_of_view(app)
    await restarts(app, "MAIN", "choose", DOCUMENTS + "late.pgn")
    require((app.phone.documents / "late.pgn").read_text() == RECORD, "the save ends first")


async def shared_with_no_page(app: Process) -> None:
    await lose_page_out_of_view(app)
    await restarts(app, "SEND .*TEXT=h2e2", "intent", "SEND", "h2e2")


async def refused_with_no_page(app: Process) -> None:
    await lose_page_out_of_view(app)
    await restarts(app, "MAIN", "intent", "VIEW", f"file://{app.phone.documents}/record.pgn")


# Nothing in these differs by version, so only the newest Android plays them.
WITH_NO_PAGE = [
    ("restarts with the file that was picked", picked_with_no_page),
    ("finishes a save before it restarts", saved_with_no_page),
    ("restarts with the text that was shared", shared_with_no_page),
    ("restarts without a file that it may not pass on", refused_with_no_page),
]


async def in_chromium_83(app: Process) -> None:
    page = app.page
    require("Chrome/83." in await page.evaluate("() => navigator.userAgent"), "it is Chromium 83")
    for name in "play-computer", "level-2", "side-red", "start":
        await page.touch(f"[data-testid={name}]")
    await page.touch("[data-square=h2].mine")
    await page.touch("[data-square=e2].target")
    await page.see('[data-fen*=" w "][data-fen$=" 2"]')
    width = await page.evaluate("() => document.querySelector('.board').offsetWidth")
    require(width == WIDTH, f"the board fills the width, and is not {width} px wide")
    await app.expect("xiangqi: Drawn")


async def play(browser: Browser, app: Installed, api: int) -> None:
    phone, game = Phone(browser, app, api), Game()
    (phone.documents / "record.pgn").write_text(RECORD)
    for what, script in [
        ("plays, pauses and goes Back", game.begin),
        ("resumes after a kill, and restarts a lost page", game.resume),
        ("leaves the report of a crash", game.crash),
        ("shows the report, keeps the game, and restarts when relaunched", game.outlive_a_crash),
        ("carries files", open_with),
        *(WITH_NO_PAGE if api == TARGET_API else []),
    ]:
        intent = ("VIEW", DOCUMENTS + "record.pgn") if script is open_with else ("MAIN",)
        await phone.run(script, intent)
        print(f"ok API {api} {what}", flush=True)

    async def meet_hazards(process: Process) -> None:
        await start_game(process)
        for hazard in HAZARDS:
            await hazard(process)
            print(f"ok API {api} {hazard.__name__.replace('_', ' ')}", flush=True)

    await Phone(browser, app, api).run(meet_hazards)
    with_pictures = [pictures.takes_pictures_every_way, pictures.says_that_it_has_no_camera]
    for scenario in (
        launches.SCENARIOS if api == MINIMUM_API else launches.BY_VERSION + with_pictures
    ):
        await scenario(Phone(browser, app, api))
        print(f"ok API {api} {scenario.__name__.replace('_', ' ')}", flush=True)
    if api <= 30:
        old = Phone(browser, app, api)
        old.has_chromium_83 = True
        await old.run(in_chromium_83)
        print(f"ok API {api} plays in Chromium 83", flush=True)


async def main(path: str, *levels: str) -> None:
    with TemporaryDirectory() as folder:
        app = Installed(Apk(Path(path)), Path(folder))
        async with chromium() as browser:
            apis = map(int, levels or (MINIMUM_API, TARGET_API))
            async with asyncio.TaskGroup() as phones:
                for api in apis:
                    phones.create_task(play(browser, app, api))


if __name__ == "__main__":
    try:
        asyncio.run(main(*sys.argv[1:]))
    except* AppError as errors:
        sys.exit(f"FAILED {errors.exceptions[0]}")
