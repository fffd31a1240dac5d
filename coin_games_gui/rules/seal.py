"""Proof that the computer's move was fixed before the person chose."""

import hashlib
import secrets
from typing import NamedTuple


class Seal(NamedTuple):
    """Only the fingerprint may be shown until the round is over."""

    move: str
    secret: str

    @property
    def text(self) -> str:
        return f"{self.move}-{self.secret}"

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.text.encode("ascii")).hexdigest()


def seal(move: str) -> Seal:
    # Without a fresh secret, hashing the few possible moves would reveal which it is.
    return Seal(move, secrets.token_hex(16))
