"""What the Oracle knows of a person, as bytes: a digest, then compressed JSON.

The digest also covers the weights and the layout, so one check refuses both damage and another version.
"""

import json
import zlib
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

# Raise it when any part's `saved` changes its form or meaning.
_LAYOUT = 1
_DIGEST_SIZE = sha256().digest_size


@cache
def _version(weights: tuple[Path, ...]) -> bytes:
    # Stripped, because a checkout may change how a file's one line ends.
    return sha256(b"%d/%b" % (_LAYOUT, b"".join(each.read_bytes().strip() for each in weights))).digest()


def pack(parts: list[Any], weights: tuple[Path, ...]) -> bytes:
    body = zlib.compress(json.dumps(parts, separators=(",", ":")).encode(), level=1)
    return sha256(_version(weights) + body).digest() + body


def unpack(state: object, weights: tuple[Path, ...]) -> list[Any] | None:
    if not isinstance(state, bytes):
        return None
    digest, body = state[:_DIGEST_SIZE], state[_DIGEST_SIZE:]
    return json.loads(zlib.decompress(body)) if digest == sha256(_version(weights) + body).digest() else None
