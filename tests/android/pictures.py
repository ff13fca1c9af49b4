"""Positions from pictures: the camera, the picker, the clipboard, and another app's share."""

import shutil

from apk import ROOT
from phone import Phone, Process
from steps import at_home, hook, require

DRAWINGS = ROOT / "crates/scan/drawings"
POSITIONS = dict(line.split("\t") for line in (DRAWINGS / "positions.tsv").read_text().splitlines())
DOCUMENTS = "content://documents/"


async def shows(app: Process, name: str) -> None:
    """Waits for the position in that drawing, which must leave no copy behind."""
    await app.page.locator(f'.editor [data-fen^="{POSITIONS[name]} "] .source').wait_for(
        state="attached"
    )
    picture = (DRAWINGS / name).read_bytes()
    for folder in "cache", "files":
        for path in (app.phone.storage / folder).rglob("*"):
            require(not path.is_file() or path.read_bytes() != picture, f"{path} is deleted")


async def photograph(app: Process, name: str) -> str:
    """Opens the camera and takes the photo, but does not yet accept it. Returns the request's code."""
    app.forget()
    await hook(app, "take-photo").tap()
    # 3 is the right to read and to write.
    output = await app.expect(
        r"started android.media.action.IMAGE_CAPTURE .*flags=3 .*output=([^}]*)"
    )
    request = await app.expect(r"awaits answer (\d+)")
    app.do("hide")
    app.do("write-shared", output[1], str(DRAWINGS / name))
    await app.expect("^written")
    return request[1]


async def takes_pictures_every_way(phone: Phone) -> None:
    for name in POSITIONS:
        shutil.copy(DRAWINGS / name, phone.documents)
    request = ""

    async def shared_at_launch(app: Process) -> None:
        nonlocal request
        await shows(app, "screenshot.webp")
        await hook(app, "from-photo").tap()
        await photograph(app, "photo.jpg")
        app.do("cancel")
        await app.expect(r"Visible\(true\)")
        await photograph(app, "photo.jpg")
        app.do("accept")
        await shows(app, "photo.jpg")
        await app.page.screenshot(path=ROOT / f"target/android/photo-api-{phone.api}.png")

        await hook(app, "from-photo").tap()
        await hook(app, "pick-picture").tap()
        await app.expect(r"started android.intent.action.GET_CONTENT image/\*")
        app.do("choose", DOCUMENTS + "diagram.png")
        await shows(app, "diagram.png")

        await hook(app, "from-photo").tap()
        app.do("copy-picture", DOCUMENTS + "screenshot.webp")
        await app.expect("clipboard holds")
        await hook(app, "paste-picture").tap()
        await shows(app, "screenshot.webp")

        app.do("intent", "SEND", DOCUMENTS + "diagram.png")
        await shows(app, "diagram.png")
        other = f"content://rs.xiangqi.app.shared/{'0' * 36}/game.pgn"
        app.do("write-shared", other, str(DRAWINGS / "photo.jpg"))
        await app.expect("not writable")

        await hook(app, "from-photo").tap()
        request = await photograph(app, "photo.jpg")

    await phone.run(shared_at_launch, ("SEND", DOCUMENTS + "screenshot.webp"))
    # That run has ended in a kill, behind the camera.
    await phone.run(lambda app: shows(app, "photo.jpg"), ("ANSWER", request))


async def says_that_it_has_no_camera(phone: Phone) -> None:
    async def script(app: Process) -> None:
        await at_home(app)
        for name in "from-photo", "take-photo":
            await hook(app, name).tap()
        await hook(app, "notice").filter(has_text="no camera app").wait_for()

    await phone.run(script, faults=("no-camera",))
