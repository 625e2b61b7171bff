"""Bytes of any length as blocks of UTF-8: unpacks gzip and converts other encodings on the way."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

BLOCK = 1 << 19
_SAMPLE = 1 << 14
_PATIENCE = 0.002  # seconds to wait for more from a pipe before going on with what has come
_ASCII = bytes(range(128))
_WIDE_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class Stream:
    """Reads a file or a pipe once. `peek` looks ahead; iterating gives every block from the start.

    A fault in reading is an OSError, raised after all that came before it has been given.
    """

    def __init__(self, raw: IO[bytes]) -> None:
        self.bytes_read = 0
        self.offset: int | None = 0  # where the blocks start in the file; None once they are not its own bytes
        self.stalled = False  # a pipe had no more ready after the latest block
        self._blocks = self._read(raw)

    def __iter__(self) -> Iterator[bytes]:
        return self._blocks

    def peek(self, size: int) -> bytes:
        """What has come so far: at least `size` bytes, unless the stream is shorter."""
        head = b""
        try:
            while len(head) < size and (block := next(self._blocks, b"")):
                head += block
        except OSError as error:
            self._blocks = _failing(error)
        if head:
            self._blocks = chain(iter([head]), self._blocks)
        return head

    def unpack(self) -> None:
        """From here on, give what the gzip holds, if this is one."""
        if self.peek(2).startswith(b"\x1f\x8b"):
            self._blocks, self.offset = _gunzipped(self._blocks), None

    def decode(self) -> None:
        """From here on, give UTF-8 with no byte-order mark. What cannot be decoded stays invalid in it, so that the
        context that holds it is refused and its neighbours are not."""
        head = self.peek(3)
        if encoding := _wide_encoding(head):
            self._blocks, self.offset = _from_wide(self._blocks, encoding), None
        elif head.startswith(codecs.BOM_UTF8):
            self._blocks = filter(None, chain([next(self._blocks)[3:]], self._blocks))
            self.offset = None if self.offset is None else 3
        else:
            self._blocks = self._from_narrow(self._blocks)

    def mend_line_ends(self) -> None:
        """Read a file whose lines end in a bare carriage return, as Excel for Mac saves it."""
        head = self.peek(1)
        if not self.stalled and b"\n" not in head and b"\r" in head[:-1]:
            self._blocks, self.offset = (block.replace(b"\r", b"\n") for block in self._blocks), None

    def _read(self, raw: Any) -> Iterator[bytes]:
        is_pipe = not raw.seekable()
        while block := self._read_ready(raw) if is_pipe else raw.read(BLOCK):
            self.bytes_read += len(block)
            yield block

    def _read_ready(self, pipe: Any) -> bytes:
        """Up to a block, without waiting for it: the writer may be waiting for our answer to its last line."""
        block = bytearray()
        while len(block) < BLOCK and (piece := pipe.read1(BLOCK)):
            block += piece
            self.stalled = not _has_more(pipe)
            if self.stalled:
                break
        return bytes(block)

    def _from_narrow(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        """UTF-8 and Windows-1251 agree on ASCII, so the choice waits for the first other byte, however late."""
        for block in blocks:
            if block.isascii():
                yield block
                continue
            if block[-1] > 0x7F and block[:-8].isascii():  # too little to judge by
                block += next(blocks, b"")
            sample = block.lstrip(_ASCII)[:_SAMPLE]
            if _is_utf8(sample) or not _may_be_cp1251(sample):
                yield block
                yield from blocks
            else:
                self.offset = None
                yield from _from_cp1251(chain([block], blocks))


def _has_more(pipe: IO[bytes]) -> bool:
    import select

    try:
        return bool(select.select([pipe], [], [], _PATIENCE)[0])
    except (OSError, ValueError):  # Windows cannot watch a pipe
        return False


def _failing(error: OSError) -> Iterator[bytes]:
    yield from ()
    raise error


def _gunzipped(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Unpack at most a block at a time, whatever the ratio. Joined gzip files are one stream."""
    import zlib

    unpacker = zlib.decompressobj(31)
    try:
        for packed in blocks:
            while packed:
                if unpacker.eof:
                    if not (packed := packed.lstrip(b"\0")):
                        break
                    unpacker = zlib.decompressobj(31)
                if block := unpacker.decompress(packed, BLOCK):
                    yield block
                packed = unpacker.unused_data if unpacker.eof else unpacker.unconsumed_tail
        if block := unpacker.flush():
            yield block
    except zlib.error as error:
        raise BrokenGzip from error
    if not unpacker.eof:
        raise BrokenGzip


class BrokenGzip(OSError):
    """A gzip stream is damaged or cut short."""


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the high bytes of Latin and Cyrillic letters.
    for high_bytes, encoding in [(head[1:64:2], "utf-16-le"), (head[0:64:2], "utf-16-be")]:
        if len(high_bytes) > 1 and high_bytes.count(0) + high_bytes.count(4) > len(high_bytes) * 0.75:
            return encoding
    return None


def _from_wide(blocks: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    codecs.register_error("askrules-spoil", lambda error: ("\ud800", getattr(error, "end", 0)))
    for text in codecs.iterdecode(blocks, encoding, "askrules-spoil"):
        yield text.encode("utf-8", "surrogatepass")


def _is_utf8(sample: bytes) -> bool:
    """By majority, so that one damaged letter does not turn a whole UTF-8 file into nonsense."""
    text = sample.decode("utf-8", "ignore")
    good_bytes = len(text.encode())
    ascii_bytes = len(text.encode("ascii", "ignore"))
    return good_bytes - ascii_bytes > len(sample) - good_bytes


def _may_be_cp1251(sample: bytes) -> bool:
    """Excel's “CSV (MS-DOS)” would decode too, into nonsense that is full of Serbian letters and odd signs."""
    beyond_ascii = sample.translate(None, _ASCII)
    usual = beyond_ascii.translate(None, "ЂЃѓЉЊЌЋЏђљњќћџўЈ¤Ґ¦Є¬Ї".encode("cp1251"))
    return len(usual) >= 0.9 * len(beyond_ascii)


def _from_cp1251(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Convert whole lines. A line that is Cyrillic in UTF-8 already, as in files that were joined, stays as it is."""
    utf8_letters = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")

    def convert(data: bytes) -> bytes:
        return data.decode("cp1251", "surrogateescape").encode("utf-8", "surrogatepass")

    def convert_lines(data: bytes) -> bytes:
        if not utf8_letters.search(data):
            return convert(data)
        lines = data.splitlines(keepends=True)
        return b"".join(line if utf8_letters.search(line) and _is_utf8(line) else convert(line) for line in lines)

    rest = b""
    for block in blocks:
        cut = block.rfind(b"\n") + 1 or len(block)
        yield convert_lines(rest + block[:cut])
        rest = block[cut:]
    if rest:
        yield convert_lines(rest)
