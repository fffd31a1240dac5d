"""One past match: its line in the list, and its page with the replay."""

from collections.abc import Callable
from functools import partial

from coin_games_gui.match.player_names import names_at_the_table
from coin_games_gui.match.result_screen import verdict
from coin_games_gui.match.review_page import ReviewPage
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND, Position
from coin_games_gui.play.journal import match_of
from coin_games_gui.players.removing import ask_to_delete_match
from coin_games_gui.rules.score import Outcome
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import ABANDONED, OPEN, MatchRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.list_row import ListRow, RowWords
from coin_games_gui.ui.drawing.characters import FRIEND_CHARACTER, Character, Mood, draw_character
from coin_games_gui.ui.words import moment, tr


class PastMatch:
    """`spec` is None for a game or an opponent that this version does not have."""

    def __init__(self, row: MatchRow, spec: GameSpec | None, store: Store, viewer: str) -> None:
        self.row, self.spec = row, spec if spec and row.opponent in spec.cast else None
        self.character: Character = self.spec.cast[row.opponent] if self.spec else FRIEND_CHARACTER
        position, own_seat = Position(row.opponent, match_of(row), ()), int(row.player != viewer)
        if row.opponent == FRIEND:
            names = names_at_the_table(store.roster.seats(row.player, row.second_player))
        else:
            names = tr("You"), self.character.name() if self.spec else row.opponent
        game = spec.title() if spec else row.game
        detail = tr("{game} against {name}", game=game, name=names[1 - own_seat])
        score = {"wins": row.points[own_seat], "losses": row.points[1 - own_seat]}
        if row.status in (OPEN, ABANDONED):
            self.words = RowWords(tr("Unfinished at {wins}–{losses}", **score), detail, moment(row.started_at))
            self.mood = Mood.WAITING
        else:
            result = position.match.result
            viewer_won = (result is Outcome.LOSS) == (own_seat == 1)
            winner = None if result is Outcome.TIE else 0 if viewer_won else 1
            title = verdict(position, names)
            if position.match.given_up and winner is not None:
                title = tr("{verdict} ({wins}–{losses})", verdict=title, **score)
            self.words = RowWords(title, detail, moment(row.started_at), winner)
            self.mood = Mood.WAITING if winner is None else Mood.TRIUMPHANT if winner else Mood.BEATEN

    def list_row(self, action: Callable[[], object]) -> ListRow:
        return ListRow(self.words, partial(draw_character, character=self.character, mood=self.mood), action)


class MatchPage(ReviewPage):
    def __init__(self, match: PastMatch, context: Context, delete: Callable[[], object]) -> None:
        review = match.spec.build_review(match.spec, match.row, context) if match.spec else None
        about = Text(tr("{match}, {time}", match=match.words.detail, time=match.words.end), "muted")
        button = Button(tr("Delete…"), lambda: ask_to_delete_match(self, self._close_and_delete), "quiet")
        super().__init__(match.words.title, review, about, beside_title=(button,))
        self._delete = delete

    def _close_and_delete(self) -> None:
        self.close_page()
        self._delete()
