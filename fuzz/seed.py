"""Starts each fuzz target's corpus from the folders of records that are named."""

import io
import struct
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

CORPUS = Path(__file__).parent / "corpus"
LIBRARY_INDEX = 66624
ENTRY = 276


def zipped(data: bytes) -> bytes:
    """An archive with the start of `data` in it twice: compressed in a folder, and stored."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("棋谱/a", data[:1500], zipfile.ZIP_DEFLATED)
        with writer.open("b", "w", force_zip64=True) as entry:
            entry.write(data[:200])
    return archive.getvalue()


def seeds(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The targets that a file serves, each with the bytes for it."""
    yield "any", data
    yield "zip", data if data.startswith(b"PK") else zipped(data)
    if data.startswith(b"XQ"):
        yield "xqf", data
    elif data.startswith(b"CCBridge Record"):
        yield "cbr", data
    elif data.startswith(b"CCBridgeLibrary"):
        # The index is cut to two entries, so that the records fit in a short input.
        first_record = LIBRARY_INDEX + ENTRY * struct.unpack_from("<I", data, 60)[0]
        index = data[LIBRARY_INDEX:][: 2 * ENTRY]
        header = (data[:60] + struct.pack("<I", 2)).ljust(LIBRARY_INDEX, b"\0")
        yield "cbl", header + index + data[first_record:][:8192]
    elif data.startswith(b"CCBridge"):
        yield "cbl", data
        yield "cbl_inflated", zlib.decompress(data[20:])
    elif b"<ChineseChessRecord" in data:
        yield "cbf", data
    elif b"<n " in data:
        yield "pfc", data
    elif b"[DhtmlXQ" in data:
        yield "dhtmlxq", data
    else:
        readings = (data.decode(name, "replace") for name in ("utf-8", "gbk", "big5"))
        text = min(readings, key=lambda reading: reading.count("\ufffd"))
        yield "text", text.encode()
        yield "notation", "\n".join(text.split()[:100]).encode()


def main() -> None:
    files = sorted(file for folder in sys.argv[1:] for file in Path(folder).glob("*"))
    if not files:
        print("note: no records were found, so fuzzing starts from the dictionary alone")
    for file in files:
        for target, seed in seeds(file.read_bytes()):
            (CORPUS / target).mkdir(parents=True, exist_ok=True)
            (CORPUS / target / file.name).write_bytes(seed)


if __name__ == "__main__":
    main()
