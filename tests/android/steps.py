"""What a player does on the simulated phone, by the hooks that are promised to outside scripts."""

from phone import AppError, Process
from playwright.async_api import Locator


def require(holds: object, what: str) -> None:
    if not holds:
        raise AppError(f"not so: {what}")


def hook(app: Process, name: str) -> Locator:
    return app.page.get_by_test_id(name)


async def centre(app: Process, square: str) -> dict[str, float]:
    box = await app.page.locator(f'[data-square="{square}"]').bounding_box()
    assert box
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def tap(app: Process, square: str) -> None:
    await app.page.touchscreen.tap(**await centre(app, square))


async def drag(app: Process, origin: str, target: str, ending: str = "End") -> None:
    start, end = await centre(app, origin), await centre(app, target)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in start}
    finger = await app.page.context.new_cdp_session(app.page)
    for phase, points in ("Start", [start]), ("Move", [halfway]), ("Move", [end]), (ending, []):
        touch = {"type": f"touch{phase}", "touchPoints": points}
        await finger.send("Input.dispatchTouchEvent", touch)


async def position(app: Process, move_number: int) -> str:
    """Waits until Red is to play this move."""
    board = app.page.locator(f'[data-testid=board][data-fen*=" w "][data-fen$=" {move_number}"]')
    return await board.get_attribute("data-fen") or ""


async def at_home(app: Process) -> None:
    await hook(app, "play-computer").wait_for()
    # The host hears of it a moment after the page shows.
    app.recall()
    await app.expect("xiangqi: Drawn")


async def start_game(app: Process) -> None:
    await at_home(app)
    for name in "play-computer", "level-2", "side-red", "start":
        await hook(app, name).tap()
    await position(app, 1)
