"""Plays the games as a person would, so that tests say "choose heads" and know nothing of the layout."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.motion import Motion
from tests.helpers import click, press, run_out, type_keys, visible_text


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def tab(self):
        return self.window.tab.home

    @property
    def model(self):
        return self.tab.model

    @property
    def scene(self):
        return self.tab.stage.scene

    @property
    def points(self):
        return self.model.match.points

    @property
    def page(self):
        return self.window.tab.top

    @property
    def text(self):
        return visible_text(self.window)

    def buttons(self, label):
        """The visible buttons with this label, in the confirmation if one is up."""
        QApplication.processEvents()
        asking = [each for each in self.window.findChildren(Confirmation) if each.isVisible()]
        found = (asking or [self.window])[-1].findChildren(QAbstractButton)
        return [each for each in found if each.isVisible() and label in (each.text(), each.accessibleName())]

    def click(self, label):
        found = self.buttons(label)
        assert found, f"no button says {label!r}"
        click(found[0])
        self.land()

    def type(self, letters):
        type_keys(self.window, letters)
        self.land()

    def enter(self):
        press(self.window, Qt.Key.Key_Return)
        self.land()

    def land(self):
        """Let the round's animation finish."""
        QApplication.processEvents()
        if hasattr(self.tab, "stage"):
            if getattr(self.tab.stage, "held_moves", None):
                self.model.thinking.finish()
                self.tab.stage.holding.timeout.emit()
            self.scene.beat.skip()
            for motion in self.tab.track.findChildren(Motion):
                motion.skip()

    def begin(self, key, share):
        """Press a key, and stop its animation this far through before any time can pass."""
        self.tab.press(key)
        self.hold(share)

    def hold(self, share):
        """Stop the round's animation this far through."""
        beat = self.scene.beat
        if beat.state() == beat.State.Running:
            beat.pause()
        beat.setCurrentTime(round(beat.duration() * share))

    def picture(self):
        return self.window.grab().toImage()

    def face(self, name):
        self.click("Another opponent" if self.tab.result else "Choose an opponent")
        self.click(name)

    def set_goal(self, label):
        self.click("Change the goal")
        self.click(label)
        self.click("Done")

    def see_result(self, settled=True):
        """Skip the pause after the last round and, if `settled`, the one that guards the result's buttons."""
        self.land()
        assert self.tab.ending.isActive() or self.tab.result
        run_out(self.tab.ending)
        if settled:
            run_out(self.tab.result.settling)
        return self.tab.result


class DuelDriver(Driver):
    def choose(self, name):
        self.click(name.title())

    def explain(self):
        click(self.tab.stage.explanation)

    def play_out(self, choose):
        """`choose(model)` gives each move's key."""
        while self.model.match.result is None:
            self.model.thinking.finish()
            self.type(choose(self.model))


def losing_move(model):
    return next(each for each in model.duel.moves if model.duel.judge(each, model.opponent.move()).outcome.value < 0)


def winning_move(model):
    return next(each for each in model.duel.moves if model.duel.judge(each, model.opponent.move()).outcome.value > 0)


class PenneyDriver(Driver):
    def pick(self, pattern):
        for side in pattern:
            self.click({"H": "Heads", "T": "Tails"}[side])

    def play_game(self):
        self.type("HHHT")
        self.type("F")


DRIVERS = {"penney": PenneyDriver}
