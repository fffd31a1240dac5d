"""The frame that every game's tab fills in."""

from collections.abc import Callable
from itertools import pairwise
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QBoxLayout, QSizePolicy, QWidget

from coin_games_gui.play.game import GameModel
from coin_games_gui.rules.wording import seat_names
from coin_games_gui.ui.choice_button import ChoiceButton
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.end_panel import PLAY_AGAIN_KEY, EndPanel
from coin_games_gui.ui.layouts import Flow, card, column, holder, row, scale_spacing, scrolling
from coin_games_gui.ui.scoreboard import Scoreboard
from coin_games_gui.ui.theme import SPACE_M, SPACE_S, SPACE_XS


class SidePanel(QWidget):
    """The explanation. It is built on first opening and refreshed only while open."""

    def refresh(self) -> None:
        raise NotImplementedError


class GameTab(QWidget):
    """Instruction, scoreboard, stage, choice buttons and options, with a side panel to the right."""

    panel_title: ClassVar[str]

    def __init__(self, model: GameModel, target: int | None = None) -> None:
        super().__init__()
        self.model = model
        self.instruction = Text(role="lead", centered=True)
        self.scoreboard = Scoreboard(target)
        self.headline = Text(role="headline", centered=True)
        self.detail = Text(role="muted", centered=True)
        self.end_panel = EndPanel(self.play_again)
        self.afresh = self.end_panel.add(Button("Start afresh", model.new_game))
        self.reset = Button("Reset score", model.reset_score, "quiet")
        self.panel: SidePanel | None = None
        self._panel_card = card(margin=SPACE_XS)
        self._panel_card.hide()
        self._announced = ""
        self.bind_key(PLAY_AGAIN_KEY, self._play_again_if_offered)

    def assemble(self, scenery: list[QWidget], choices: list[ChoiceButton], options: list[QWidget]) -> None:
        """Lay the tab out and start following the model. Each game calls this last."""
        self.stage = card(*scenery, self.headline, self.detail, self.end_panel, margin=SPACE_S, spacing=SPACE_XS)
        stack = self.stage.layout()
        assert isinstance(stack, QBoxLayout)
        stack.setStretch(0, 3)
        self.stage.setAccessibleName("Stage")
        self.stage.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.stage.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusProxy(self.stage)
        scroller = scrolling(holder(column(self.instruction, self.scoreboard, self.stage)))
        # With a large font the stage may have to scroll. The choices stay put, and the result stays in view.
        bar = scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        body = row(column(scroller, row(*choices)), self._panel_card, spacing=SPACE_M)
        body.setStretch(0, 62)
        body.setStretch(1, 38)
        layout = column(body, Flow(*options, self.reset))
        layout.setStretch(0, 1)
        layout.setContentsMargins(SPACE_M, SPACE_S, SPACE_M, SPACE_S)
        self.setLayout(layout)
        offers = sorted(self.end_panel.findChildren(Button), key=lambda offer: offer is self.end_panel.quit)
        in_scenery = [child for part in scenery for child in part.findChildren(QWidget)]
        stops = [*choices, *offers, *in_scenery, *options, self.reset]
        stops = [stop for stop in stops if stop.focusPolicy() & Qt.FocusPolicy.TabFocus]

        for before, after in pairwise([self.stage, *stops]):
            QWidget.setTabOrder(before, after)
        self.model.changed.connect(self._follow_model)
        self.model.played.connect(self._expect_news)
        self._follow_model()

    @property
    def names(self) -> tuple[str, str]:
        return seat_names(self.model.two_players)

    def bind_key(self, key: str, action: Callable[[], object]) -> None:
        shortcut = QShortcut(self)
        # Shift is allowed so that capitals, and digits on French keyboards, work too.
        shortcut.setKeys([QKeySequence(key), QKeySequence(f"Shift+{key}")])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(lambda: action())

    def choice(self, text: str, key: str, action: Callable[[], object], art: str = "") -> ChoiceButton:
        self.bind_key(key, action)
        return ChoiceButton(text, key, action, art)

    def say(self, headline: str, detail: str = "", aloud: bool = True) -> None:
        if self.model.resumed:
            detail = "This is where you left off: carry on, or start afresh."
        self.headline.setText(headline)
        self.detail.setText(detail or " ")
        message = f"{headline} {detail}".strip()
        if aloud and message != self._announced and self.isVisible():
            announce(self.headline, message)
        self._announced = message

    @property
    def panel_open(self) -> bool:
        return not self._panel_card.isHidden()

    def set_panel_open(self, wanted: bool) -> None:
        if wanted and self.panel is None:
            self.panel = self.build_panel()
            self.panel.setProperty("role", "clear")
            layout = self._panel_card.layout()
            assert layout is not None
            layout.addWidget(scrolling(self.panel, self.panel_title))
            scale_spacing(self.panel)
        self._panel_card.setVisible(wanted)
        self._refresh_panel()

    def show_fairness(self) -> None:
        """A game in which the computer hides a move shows its envelope instead."""
        from coin_games_gui.ui.help_window import HelpWindow

        HelpWindow(self, "Is it cheating?", "nothing-hidden").present()

    def play_again(self) -> None:
        self.model.new_game()

    def resting_place(self) -> QWidget:
        """Where the focus goes when its button vanishes. A hurried key must do no harm there."""
        return self.stage

    def refresh(self) -> None:
        raise NotImplementedError

    def build_panel(self) -> SidePanel:
        raise NotImplementedError

    def _play_again_if_offered(self) -> None:
        if self.end_panel.play_again.isVisible():
            self.play_again()

    def _expect_news(self) -> None:
        # Two rounds can end in the same words, and each must be announced.
        self._announced = ""

    def _follow_model(self) -> None:
        focused = QApplication.focusWidget()
        self.refresh()
        self.afresh.setVisible(self.model.resumed)
        # Qt passes the focus of a vanished button to its neighbour, which a hurried key would then press.
        if focused and self.isAncestorOf(focused) and not (focused.isVisible() and focused.isEnabled()):
            self.resting_place().setFocus()
        self._refresh_panel()

    def _refresh_panel(self) -> None:
        if self.panel is not None and self.panel_open:
            self.panel.refresh()
