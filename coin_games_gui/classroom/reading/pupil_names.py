"""Tells a pupil's name from whatever a register puts around it."""

import re
import unicodedata
from collections.abc import Sequence

from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.classroom.reading.vocabulary import plain

# The marks over and beside the letters of many scripts do not count as letters.
_WORD = r"[^\W\d_](?:[^\W\d_]|[^\x00-\x7f\w\s–—•·]|['.-])*+"
# After any numbering or bullet, the words up to the first number, address or bracket.
_NAME = re.compile(rf"(?:[^\s\d]*+\d\S*+\s|\W|\d++[.)])*+({_WORD}(?:,? +{_WORD})*)(?![\w@])")
# What may follow a name on its line: a sex, or a date that begins with its month.
_DETAILS = re.compile(r" (?:[MF] \S*\d|(?i:male|female)\b|[^\W\d]{3,9}\.? \d\d?,? \d{4}\b).*")
_TITLE_WORD = (
    r"(?:vor|nach|fore|sur|familien)?name[ns]?|nombres?|apellidos?|nom|prenom|imie|nazwisko|first|last|students?|pupils?"
    r"|participants?|learners?|attendees?|alumn[oa]s?|estudiantes?|schuler(?:innen)?|schueler|teilnehmer"
)
_QUALIFIER = (
    r"full|legal|preferred|display|given|family|original|child|s|de|del|des|y|and|und|completo|primer|a|in|innen"
)
_TITLE = re.compile(rf"(?:(?:{_QUALIFIER}) )*(?:{_TITLE_WORD})(?: (?:{_TITLE_WORD}|{_QUALIFIER}))*")
GROUP_TITLE = re.compile(r"boys|girls|jungen|mädchen|chic[oa]s|(?:table|group|team|tisch|gruppe|mesa|grupo) \w", re.I)
_NO_PUPIL = re.compile(
    r".*\b(?:register|roster|average|attendance|points possible|klassenliste|durchschnitt|lista de|promedio)\b.*"
    r"|test student|student test|(?:mr|mrs|ms|miss|dr|herr|frau|sr|sra|i ?phone|i ?pad)\b.*"
    r"|(?:(?:class|list|year|period|section|form|grade|teacher|printed|generated|on|page|date|term|students|males"
    r"|pupils|totals?|mean|median|maximum|out of|klasse|lehrer(?:in)?|stand|summe|clase|curso|profesora?)\b ?)+"
)
_STAFF = re.compile(r"teacher|ta|organi[sz]er|instructor|profesora?|organizador|organisator|lehrer(?:in)?")


def name_in(cell: str) -> str:
    """With the first name first, if a comma shows which it is. Empty if the cell holds no name."""
    text = " ".join(unicodedata.normalize("NFC", cell[: 2 * LONGEST_NAME]).split())
    if not (found := _NAME.match(_DETAILS.sub("", text))):
        return ""
    family, _, given = found[1].partition(", ")
    if given.islower() and not family.islower():
        # A remark, such as "present".
        given = ""
    words, size = _without_notes(f"{family} {given}".split()), len(family.split())
    return " ".join(words[size:] + words[:size])


def _without_notes(words: list[str]) -> list[str]:
    """After a name with capitals, words such as "nut allergy" or "SEN" are notes, unlike "DE WIT" after "Eva"."""
    while len(words) > 2 and words[0].istitle() and not words[1].isupper() and _is_a_note(words[-1]):
        words.pop()
    return words


def _is_a_note(word: str) -> bool:
    return word.islower() or (word.isupper() and word.isalpha() and 1 < len(word) <= 4)


def is_name_title(cell: str) -> bool:
    """A title has no digits, so "Pupil 1" is a pupil."""
    return not re.search(r"\d", cell) and _TITLE.fullmatch(plain(cell)) is not None


def is_a_pupil(name: str, beside: Sequence[str]) -> bool:
    """Unlike a title, a total or a teacher. `beside` are the cells of its line."""
    is_staff = any(_STAFF.fullmatch(cell.lower()) for cell in beside)
    return not (is_staff or _NO_PUPIL.fullmatch(plain(name)) or len(name.split()) > 7)
