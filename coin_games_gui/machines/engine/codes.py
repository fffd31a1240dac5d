"""A machine's code: eight signs that hold its grade, rule and variant, scrambled, and a check against typing slips."""

import unicodedata
from binascii import crc_hqx
from enum import Enum
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import hashed

# No I, L, O or U, which are mistaken for other signs.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
CODE_LENGTH, VARIANTS = 8, 16
_RULES, _HALF, _STIRS = 1 << 17, 1 << 12, 4


class CodeProblem(Enum):
    LENGTH = f"a code has {CODE_LENGTH} letters and digits"
    MISTYPED = "a letter or digit of the code is wrong"


class CodeError(ValueError):
    def __init__(self, typed: str, problem: CodeProblem) -> None:
        super().__init__(f"{typed[:40]!r} is neither a date like 2027-01-04 nor a machine's code: {problem.value}.")
        self.problem = problem


class Blueprint(NamedTuple):
    grade: int
    rule: int
    variant: int


def _stirred(value: int, order: range) -> int:
    """A Feistel network: the same stirs in reverse order undo it."""
    left, right = divmod(value, _HALF)
    for stir in order:
        left, right = right, left ^ hashed("code", stir, right) % _HALF
    return right * _HALF + left


def _check(body: int) -> int:
    # Sixteen bits of CRC catch every slip within three neighbouring signs.
    return crc_hqx(body.to_bytes(3), 0xFFFF)


def code_of(blueprint: Blueprint) -> str:
    body = _stirred((blueprint.grade * _RULES + blueprint.rule) * VARIANTS + blueprint.variant, range(_STIRS))
    value = body << 16 | _check(body)
    signs = "".join(_SIGNS[value >> 5 * place & 31] for place in reversed(range(CODE_LENGTH)))
    return f"{signs[:4]}-{signs[4:]}"


def read_code(typed: str) -> Blueprint:
    signs = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_LOOK_ALIKES)
    if len(signs) != CODE_LENGTH:
        raise CodeError(typed, CodeProblem.LENGTH)
    body, check = divmod(sum(_SIGNS.find(each) << 5 * place for place, each in enumerate(reversed(signs))), 1 << 16)
    if not set(signs) <= set(_SIGNS) or check != _check(body):
        raise CodeError(typed, CodeProblem.MISTYPED)
    rest, variant = divmod(_stirred(body, range(_STIRS - 1, -1, -1)), VARIANTS)
    return Blueprint(*divmod(rest, _RULES), variant)
