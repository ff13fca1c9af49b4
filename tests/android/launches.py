"""Launches that come to no page. Each must end in a native screen that gives cause and remedy."""

import re
from collections.abc import Awaitable, Callable

from phone import Phone, Process
from steps import at_home, require


async def fails(
    phone: Phone,
    failure: str,
    *faults: str,
    first: Callable[[Process], Awaitable[None]] | None = None,
) -> None:
    async def script(app: Process) -> None:
        app.may_end = True
        if first:
            await first(app)
        await app.expect("process ended itself")
        require(failure in phone.next_activity, f"it asks for the screen of {failure}")

    phone.next_activity = []
    await phone.run(script, faults=faults)


async def screen_says(
    phone: Phone, cause: str, remedy: str, report: str, settings: str = ""
) -> None:
    async def script(app: Process) -> None:
        for name, text in ("cause", cause), ("remedy", remedy), ("report", report):
            await app.expect(f"(?s)^{name} says .*{text}")
        await app.expect(f"open_settings shows {str(bool(settings)).lower()}")
        if settings:
            app.do("click", "open_settings")
            await app.expect(f"started android.settings.{settings}")
        app.do("click", "copy_report")
        await app.expect(f"(?s)^clipboard holds .*API {phone.api}.*{report}")
        app.do("click", "try_again")
        app.send("click", "try_again")
        app.send("pass-time", "0")
        await app.expect("time passed")
        require(
            sum(note.startswith("started restart") for note in app.notes) == 1,
            "it starts the app once",
        )
        require(not any("FATAL" in note for note in app.notes), "the screen itself does not crash")

    await phone.run(
        script, ("ACTIVITY", *phone.next_activity), faults=("no-library", "no-web-view")
    )


async def tells_of_a_denied_loopback(phone: Phone) -> None:
    await fails(phone, "NO_LOOPBACK", "no-listening")
    await screen_says(
        phone,
        "denied network access",
        "allow Xiangqi",
        "Permission denied",
        "APPLICATION_DETAILS.*package:",
    )
    await fails(phone, "NO_LOOPBACK", "no-connecting")


async def tells_of_a_missing_web_view(phone: Phone) -> None:
    phone.locale = "zh-TW"
    await fails(phone, "NO_WEB_VIEW", "no-web-view")
    await screen_says(phone, "未安裝或已停用", "啟用", "No WebView installed", "MANAGE_ALL")


async def tells_of_an_old_web_view(phone: Phone) -> None:
    """In the language that the player chose in the app, and not the system's."""
    (phone.storage / "files").mkdir()
    (phone.storage / "files/settings.json").write_text('{"version":1,"language":"vi"}')
    await fails(phone, "OLD_WEB_VIEW", "old-web-view")
    await screen_says(phone, "quá cũ", "bản 80", "Chromium 79", "MANAGE_ALL")


async def tells_of_a_library_that_does_not_load(phone: Phone) -> None:
    phone.locale = "zh-CN"
    await fails(phone, "NO_LIBRARY", "no-library")
    await screen_says(phone, "无法在这部手机上加载", "覆盖安装", "arm64-v8a.*UnsatisfiedLinkError")


async def tells_of_a_page_that_never_draws(phone: Phone) -> None:
    async def wait(app: Process) -> None:
        await app.expect("page asked for")
        app.do("page-error", "WebSocket connection to 'ws://127.0.0.1:9/0/secret' failed")
        # Time out of view does not count.
        for command in ["hide"], ["pass-time", "600000"], ["show"], ["pass-time", "29000"]:
            app.send(*command)
        await app.expect("time passed", times=2)
        require(not phone.next_activity, "a page has half a minute in view")
        app.do("pass-time", "1000")

    async def lose(app: Process) -> None:
        await app.expect("page asked for")
        app.do("lose-page")

    await fails(phone, "NO_PAGE", "blank-page", first=wait)
    await screen_says(phone, "did not draw", "try again", re.escape("'ws://127.0.0.1:9/' failed"))
    await fails(phone, "NO_PAGE", "blank-page", first=lose)


async def tells_of_a_panic(phone: Phone) -> None:
    await fails(phone, "CRASH", "broken-window")
    await screen_says(
        phone, "stopped before", "Do not uninstall", "panicked at.*the window is broken"
    )


async def tells_of_an_end_with_no_report(phone: Phone) -> None:
    async def is_killed(app: Process) -> None:
        await app.expect("page asked for")

    async def is_left(app: Process) -> None:
        await is_killed(app)
        app.do("back")
        await app.expect(r"Visible\(false\)")

    async def starts_clean(app: Process) -> None:
        await at_home(app)
        app.do("pass-time", "600000")
        await app.expect("time passed")
        require(not any("Crashed" in note for note in app.notes), "it is not told twice")

    # A launch that the player left is no failure.
    await phone.run(is_left, faults=("blank-page",))
    # Nor is one kill, unless Android says that it was a crash.
    await phone.run(is_killed, faults=("blank-page",))
    if phone.api >= 30:
        await fails(phone, "CRASH", "crashed-last-time")
    else:
        await phone.run(is_killed, faults=("blank-page",))
        await fails(phone, "CRASH")
    await screen_says(phone, "stopped before", "Try again", "left no report")
    await phone.run(starts_clean)


async def tells_of_no_failure_that_has_passed(phone: Phone) -> None:
    async def starts_the_app(app: Process) -> None:
        await app.expect("started restart")

    async def loses_its_page_out_of_view(app: Process) -> None:
        await app.expect("page asked for")
        for command in "hide", "lose-page", "show":
            app.send(command)
        await starts_the_app(app)
        require(not phone.next_activity, "no failure is told")

    await phone.run(loses_its_page_out_of_view, faults=("blank-page",))
    # After a reboot, a card among the recent apps has an intent with no extras.
    await phone.run(starts_the_app, ("ACTIVITY", "rs.xiangqi.app.FailureActivity"), ("no-library",))


SCENARIOS = [
    tells_of_a_denied_loopback,
    tells_of_a_missing_web_view,
    tells_of_an_old_web_view,
    tells_of_a_library_that_does_not_load,
    tells_of_a_page_that_never_draws,
    tells_of_a_panic,
    tells_of_an_end_with_no_report,
    tells_of_no_failure_that_has_passed,
]
# What these meet differs from Android 11.
BY_VERSION = [tells_of_a_panic, tells_of_an_end_with_no_report]
