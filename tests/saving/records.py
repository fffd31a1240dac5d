"""Progress as plain text, for tests that store what the app would not, and the Path's records in a word."""

from coin_games_gui.saving.path_records import STARS_KEY, LessonRecord, StarsRecord
from coin_games_gui.saving.record import ProgressRecord


class TextRecord(ProgressRecord):
    """What is added here is added to whatever is stored."""

    def decode(self, text):
        return text

    def encode(self, value):
        return value

    def merge(self, stored, before, after):
        return stored + after.removeprefix(before)


def stored_text(store, key, player="you"):
    return store.progress.read(player, TextRecord(key))


def store_text(store, key, text, player="you"):
    store.progress.save(player, TextRecord(key), stored_text(store, key, player) or "", text)


def texts_under(store, prefix, player="you"):
    return {prefix + key: text for key, text in store.progress.read_all(player, prefix, str).items()}


def award_stars(context, stop, stars):
    context.save_progress(StarsRecord(stop), 0, stars)


def earned_stars(context):
    return context.store.progress.read_all(context.player, STARS_KEY, StarsRecord.decode)


def load_progress(context, name):
    return context.read_progress(LessonRecord(name))


def save_progress(context, name, progress):
    context.save_progress(LessonRecord(name), load_progress(context, name), progress)
