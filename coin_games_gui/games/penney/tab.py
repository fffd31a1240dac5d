"""Draws Penney's game."""

from functools import partial

from coin_games_gui.games.penney.commentary import commentary
from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.games.penney.options import OptionPicker
from coin_games_gui.games.penney.scene import PenneyScene
from coin_games_gui.games.penney.toss_strip import TossStrip
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.coin import SIDE_NAMES
from coin_games_gui.ui.game_tab import GameTab, SidePanel


class PenneyTab(GameTab):
    model: PenneyModel
    panel_title = "What are the odds?"

    def __init__(self, model: PenneyModel, settings: Settings) -> None:
        super().__init__(model)
        self._settings = settings
        self.scene = PenneyScene(model, settings)
        self.strip = TossStrip()
        self.buttons = {
            side: self.choice(name.title(), side, partial(model.add_letter, side), name)
            for side, name in SIDE_NAMES.items()
        }
        self.take_back = self.choice("Take back", "Backspace", model.take_back)
        self.pause = self.choice("Pause", "P", lambda: model.pause() or model.resume())
        self.step = self.choice("One toss", "S", model.step)
        self.finish = self.choice("Finish now", "F", model.finish)
        self.options = {field: OptionPicker(model, field) for field in model.options._fields}
        self._while_choosing = [*self.buttons.values(), self.take_back]
        self._while_racing = [self.pause, self.step, self.finish]
        self.assemble([self.scene, self.strip], self._while_choosing + self._while_racing, list(self.options.values()))

    def build_panel(self) -> SidePanel:
        from coin_games_gui.games.penney.panel import PenneyPanel

        return PenneyPanel(self.model, lambda: self.names, self.explore)

    def explore(self) -> None:
        from coin_games_gui.games.penney.explore.window import ExploreWindow

        self.model.leave()
        ExploreWindow(self, self.model, self._settings).present()

    def refresh(self) -> None:
        model, choosing = self.model, self.model.phase is Phase.CHOOSING
        self.instruction.setText(f"Pick a run of {model.length} tosses: the run that comes up first wins.")
        self.scoreboard.show_score(self.names, model.score, "games won")
        self.scene.refresh(self.names)
        self.strip.show_tosses(model.tosses, model.winner, model.length)
        self.end_panel.offer(model.phase is Phase.OVER)
        for button in self._while_choosing:
            button.setVisible(choosing)
        for button in self._while_racing:
            button.setVisible(not choosing)
            button.setEnabled(model.racing)
        self.take_back.setEnabled(model.can_take_back)
        self.pause.setText("Resume" if model.phase is Phase.PAUSED else "Pause")
        # Speech could not keep up with faster tosses.
        hurried = model.phase is Phase.TOSSING and bool(model.tosses) and model.options.toss_interval_ms < 1000
        self.say(*commentary(model), aloud=not hurried)
