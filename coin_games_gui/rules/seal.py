"""Proof that the computer's move was fixed before the person chose."""

import hashlib
import secrets
from typing import NamedTuple


class Seal(NamedTuple):
    """Only the fingerprint may be shown until the round is over."""

    move_name: str
    secret: str

    @property
    def text(self) -> str:
        return f"{self.move_name}-{self.secret}"

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.text.encode("ascii")).hexdigest()


def seal(move_name: str) -> Seal:
    # Without a fresh secret, hashing the two or three possible moves would reveal which it is.
    return Seal(move_name, secrets.token_hex(16))
