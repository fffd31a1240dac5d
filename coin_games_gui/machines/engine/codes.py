"""A machine's code: eight characters that hold its grade, rule and variant, scrambled, and a checksum for typos."""

import re
import unicodedata
from binascii import crc_hqx
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import hashed

# No I, L, O or U, which are mistaken for other characters.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
CODE_LENGTH, VARIANTS = 8, 16
# The body of a code is 24 bits: 3 for the grade, 17 for the rule and 4 for the variant.
_RULES, _HALF, _FEISTEL_ROUNDS = 1 << 17, 1 << 12, 4
# In a text: a code as the app writes it, and one with any spacing. A lookahead also finds matches that overlap.
_AS_WRITTEN = re.compile(r"(?<![A-Z\d])(?=([A-Z\d]{4}[-\u2010-\u2015\u2212][A-Z\d]{4})(?![A-Z\d]))", re.ASCII)
_ANY_SPACING = re.compile(r"(?<![A-Z\d])(?=([A-Z\d](?:[^A-Z\d]{0,5}[A-Z\d]){7})(?![A-Z\d]))", re.ASCII)


class CodeProblem(Enum):
    LENGTH = f"a code has {CODE_LENGTH} letters and digits"
    MISTYPED = "a letter or digit of the code is wrong"
    SEVERAL = "it holds more than one code"


class CodeError(ValueError):
    def __init__(self, typed: str, problem: CodeProblem) -> None:
        super().__init__(f"{typed[:40]!r} is neither a date like 2027-01-04 nor a machine's code: {problem.value}.")
        self.problem = problem


class Blueprint(NamedTuple):
    grade: int
    rule: int
    variant: int


def _scrambled(value: int, order: range) -> int:
    """Scramble 24 bits with a Feistel network. The same rounds in reverse order unscramble them."""
    left, right = divmod(value, _HALF)
    for round_number in order:
        left, right = right, left ^ hashed("code", round_number, right) % _HALF
    return right * _HALF + left


def _checksum(body: int) -> int:
    # A 16-bit CRC catches every typo that is confined to three neighbouring characters.
    return crc_hqx(body.to_bytes(3), 0xFFFF)


def code_of(blueprint: Blueprint) -> str:
    packed = (blueprint.grade * _RULES + blueprint.rule) * VARIANTS + blueprint.variant
    body = _scrambled(packed, range(_FEISTEL_ROUNDS))
    value = body << 16 | _checksum(body)
    characters = "".join(_ALPHABET[value >> 5 * place & 31] for place in reversed(range(CODE_LENGTH)))
    return f"{characters[:4]}-{characters[4:]}"


def read_code(typed: str) -> Blueprint:
    characters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_LOOK_ALIKES)
    if len(characters) != CODE_LENGTH:
        raise CodeError(typed, CodeProblem.LENGTH)
    value = sum(_ALPHABET.find(each) << 5 * place for place, each in enumerate(reversed(characters)))
    body, check = divmod(value, 1 << 16)
    if not set(characters) <= set(_ALPHABET) or check != _checksum(body):
        raise CodeError(typed, CodeProblem.MISTYPED)
    rest, variant = divmod(_scrambled(body, range(_FEISTEL_ROUNDS - 1, -1, -1)), VARIANTS)
    return Blueprint(*divmod(rest, _RULES), variant)


def codes_in(text: str) -> list[str]:
    """The different codes in a text. Loosely spaced ones come second, since words can pass the checksum by chance."""
    for pattern in (_AS_WRITTEN, _ANY_SPACING):
        found = []
        for each in pattern.findall(unicodedata.normalize("NFKC", text).upper()):
            with suppress(CodeError):
                found.append(code_of(read_code(each)))
        if found:
            return list(dict.fromkeys(found))
    return []


def problem_in(text: str) -> CodeProblem:
    """Why a text that gives no machine does not: something in it looks like a code, or nothing does."""
    looks_right = _AS_WRITTEN.search(text.upper()) or sum(map(str.isalnum, text)) == CODE_LENGTH
    return CodeProblem.MISTYPED if looks_right else CodeProblem.LENGTH
