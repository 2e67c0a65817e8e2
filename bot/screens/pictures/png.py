"""A PNG joined from strips that were compressed one by one, so that pictures can share a strip's work."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521
_DEPTH, _INDEXED = 8, 3


class Strip(NamedTuple):
    """Whole rows of pixels, as deflate blocks that refer to nothing before them and end on a byte."""

    height: int
    deflated: bytes
    length: int
    """Of the rows before compression, as is the checksum."""
    adler: int


def compress(rows: Image.Image) -> Strip:
    """`rows` has a byte a pixel, and an extra first column of zeros: each row's PNG filter, "none"."""
    raw = rows.tobytes()
    # Faster settings save an eighth of the time and make a hand up to a third larger.
    deflate = zlib.compressobj(3, wbits=-zlib.MAX_WBITS, memLevel=6)
    return Strip(rows.height, deflate.compress(raw) + deflate.flush(zlib.Z_FULL_FLUSH), len(raw), zlib.adler32(raw))


def join(strips: Sequence[Strip], width: int, palette: bytes) -> bytes:
    """The file that shows the strips from top to bottom."""
    header = struct.pack(">2I5B", width, sum(strip.height for strip in strips), _DEPTH, _INDEXED, 0, 0, 0)
    pixels = b"".join(
        [_ZLIB_HEADER, *(strip.deflated for strip in strips if strip.height), _LAST_BLOCK, _adler(strips)]
    )
    chunks = (_chunk(b"IHDR", header), _chunk(b"PLTE", palette), _chunk(b"IDAT", pixels), _chunk(b"IEND", b""))
    return b"".join([_SIGNATURE, *chunks])


def _adler(strips: Sequence[Strip]) -> bytes:
    """The Adler-32 of all the rows from that of each strip, as by zlib's `adler32_combine`, which Python lacks."""
    low, high = 1, 0
    for strip in strips:
        high += (strip.adler >> 16) + strip.length * (low - 1)
        low += (strip.adler & 0xFFFF) - 1
    return struct.pack(">2H", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
