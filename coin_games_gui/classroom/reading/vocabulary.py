"""What headers and answers say, in English, Spanish and German. Patterns match lower case without accents."""

import re
import unicodedata
from functools import lru_cache


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


HEADS = "heads?|kopf|wappen|caras?|águila|testa|kop|face"
TAILS = "tails?|zahl|cruz|cruces|sello|ceca|sol|coroa|croce|munt|pile"
NAME = _words(
    r"(?:first|fore|last|sur|nick|full|vor|nach|familien)?namen?|nombres?|apellidos?|nom|prenom|imie|nazwisko|who"
)
PERSON = _words(
    r"students?|pupils?|person|child|player|participant|subject|group|team|alumn[oa]s?|estudiantes?|persona|grupo"
    r"|equipo|participante|schuler(?:in|innen)?|schueler(?:in)?|gruppe|teilnehmer(?:in)?|spieler|^[sp]$"
)
SEQUENCE = _words(r"seq|sequences?|series|secuencias?|serie|folgen?|wurffolge|sequenz|reihe")
TOSS = _words(r"toss(?:es)?|flips?|throws?|wurfe?|wuerfe|lanzamientos?|tiradas?|tiros?|^[tfw]$")
PART = _words(r"parts?|half|block|line|row|continued|parte|mitad|fila|teil|halfte|zeile|next|rest")
FIRST_OR_LAST = _words(r"first|second|middle|last|primer[oa]s|ultim[oa]s|erste[n]?|zweite[n]?|letzte[n]?")
GIVEN_NAME = _words(r"(?:first|fore|given|preferred|vor|ruf) ?name|prenom|imie|^first$|^nombres?$")
FAMILY_NAME = _words(r"(?:last|sur|family|nach|familien) ?name|apellidos?|nazwisko|^last$|^nom$")
PREFERRED = _words(r"preferred|rufname")
SECOND_SURNAME = _words(r"segundo apellido|second surname")
# A title that names somebody or something other than the pupil.
NOT_THE_PUPIL = _words(
    r"teachers?|tutor|parents?|guardian|mother|father|contact|partner|school|class|course|team|group|user|file|middle"
    r"|score|points|feedback|e ?mail|profesora?|padre|madre|clase|curso|grupo|equipo|usuario|lehrer(?:in)?|eltern"
    r"|klasse|kurs|gruppe"
)
# Words that label tosses, and so are nobody's name.
_LABEL = re.compile(r"no|nr|number|trial|round|coin|results?|outcome|side|ergebnis|resultado|heads or tails|h t|")
_TITLE = _words(r"coins?|sequences?|experiment\w*|worksheet|monedas?|secuencias?|munz\w+|folgen?")
TOTAL = re.compile(r"(?:totals?|totales|sum|summe|suma|gesamt|count|anzahl|mean|average|mittelwert|promedio)\b")
ANSWER = _words(r"truth|answer|verdad|verdadera|respuesta|wahrheit|antwort|losung|auflosung")
OPINION = _words(
    r"machine|computer|oracle|call|called|guess|guessed|votes?|verdict|think|maquina|oraculo|veredicto|votos?|opinion"
    r"|maschine|orakel|\w*urteil|\w*tipp|einschatzung|abstimmung"
)
GUESS = _words(r"guess|guessed|prediction|predicted|call|called|prediccion|apuesta|tipp|vorhersage")
EXAMPLE_OR_SUMMARY = re.compile(r"example|e g|beispiel|ejemplo|most common|majority|mehrheit|mayoria")
_REAL_WORDS = r"real|reales|really|genuine|honest|tossed|autentic[oa]|echte?[rs]?|wirklich|geworfen"
_FAKE_WORDS = (
    r"fake[dr]?|invent(?:ed)?|(?:made|make)(?: \w+)? up|madeup|imagined|inventad[oa]s?|inventaste|fals[oa]s?"
    r"|erfunden|ausgedacht|gefalschte?|gefaelscht|falschung|unecht"
)
_REAL, _FAKE = _words(_REAL_WORDS), _words(_FAKE_WORDS)
_REAL_ANSWER = re.compile(rf"(?:a )?(?:{_REAL_WORDS}|coin|moneda|munze)(?: coin| munze| real)?")
_FAKE_ANSWER = re.compile(rf"{_FAKE_WORDS}|falsch")
_NUMBERED_COIN = re.compile(r"(?:coin|moneda|m[uü]nze)\W*\d+", re.IGNORECASE)
_USED_A_COIN = _words(r"(?:use|used|toss|flip|usaste|usado|lanzaste)\b.*\b(?:coin|moneda)|munze (?:benutzt|verwendet)")
_TOLD_REAL = _words(r"tossed|flipped|used|lance|lanzamos|lanzado|tire|tiramos|use|geworfen|benutzt")
_TOLD_FAKE = _words(rf"{_FAKE_WORDS}|invente|inventamos")
_SPEAKER = re.compile(
    r"(?:real |fake |echt |fals[oa] )?(?:(?:i|we|ich|wir|yo|me|l[oa]s?|he|hemos) "
    r"|(?:tossed|flipped) a coin|made \w+ up|lance|tire una|invente|munze geworfen)"
)
_NEGATION = _words(r"not|no|never|\w+n t|without|sin|nicht|ohne|keine?")
_YES = frozenset(["yes", "y", "true", "t", "1", "ja", "j", "wahr", "si", "s", "verdadero", "oui"])
_NO = frozenset(["no", "n", "false", "f", "0", "nein", "falsch", "falso", "non"])
_STAMP = re.compile(
    r"\[?\d{1,4}([-/.])\d\d?\1\d{1,4}(?!\d)|\[?\d\d?:\d\d|\S+@\S+\.\w+$"
    r"|(?:\w+,? )?(?:\d\d?\.?[ -][^\W\d]{3,}\.?|[^\W\d]{3,}\.? \d\d?),?[ -](?:19|20)\d\d\b"
)
STAMP_HEADER = _words(r"timestamp|date|time|day|e ?mail|fecha|hora|dia|correo|marca temporal|zeitstempel|datum|tag")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the words, so that FirstName, first_name and "First name:" are alike."""
    if text.isdigit():
        return ""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])
    bare = "".join(each for each in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W\d_]+", bare.lower()))


def says(pattern: re.Pattern[str], text: str) -> bool:
    return pattern.search(plain(text)) is not None


def names_a_person(header: str) -> bool:
    is_a_name = says(NAME, header) or plain(header) in ("first", "last")
    return is_a_name or (says(PERSON, header) and not says(TOSS, header))


def is_total(label: str) -> bool:
    return TOTAL.match(plain(label)) is not None


def is_label(text: str) -> bool:
    """Whether it is a word such as "Result" or "Row 2", a date, or a number."""
    return any(kind.fullmatch(plain(text)) for kind in (TOSS, PART, SEQUENCE, NAME, ANSWER, _LABEL)) or is_stamp(text)


def is_title(text: str) -> bool:
    """Such as "Our coin tosses". The T of "Sam T" is no toss."""
    return (says(TOSS, text) and len(plain(text)) > 1) or says(_TITLE, text)


def could_be_a_name(text: str) -> bool:
    return 0 < len(text.split()) <= 3 and not is_title(text) and not re.search(r"\d", text)


def is_stamp(cell: str) -> bool:
    """A date, a time or an e-mail address, as forms add."""
    return _STAMP.match(cell[:100]) is not None


def answer_in(cell: str) -> bool | None:
    """True for real and False for fake, said in so many words."""
    words = plain(cell) if len(cell) < 60 and not _NUMBERED_COIN.fullmatch(cell) else ""
    if _SPEAKER.match(words) and not _NEGATION.search(words):
        real, fake = bool(_TOLD_REAL.search(words)), bool(_TOLD_FAKE.search(words))
        return real if real != fake else None
    return True if _REAL_ANSWER.fullmatch(words) else False if _FAKE_ANSWER.fullmatch(words) else None


def yes_or_no(cell: str) -> bool | None:
    word = re.split(r"[,.(]", cell, maxsplit=1)[0].strip()
    word = word if re.search(r"\d", word) else plain(word)
    return True if word in _YES else False if word in _NO else None


def meaning_of_yes(header: str) -> bool | None:
    """True under "Real?" and False under "Faked?". None if the header says neither, or both."""
    real, fake = says(_REAL, header), says(_FAKE, header)
    if says(_NEGATION, header) or (real and fake):
        return None
    return False if fake else True if real or says(_USED_A_COIN, header) else None


def kind_named_by(header: str) -> bool | None:
    """Whether a header such as "Real tosses" or "Invented" gives the answer for all that is under it."""
    rest = TOSS.sub("", SEQUENCE.sub("", plain(header))) + re.sub(r"\D", "", header)
    return answer_in(re.sub(r"\b(?:your|my|the)\b", "", rest))
