"""The player's guesses at the rule so far, as entered in the notebook."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from coin_games_gui.machines.engine.rule import Case, MachineRule, Piece, Question, Quirk
from coin_games_gui.machines.engine.toolbox import Toolbox


class Guesses(NamedTuple):
    """`question` is the selected one; guesses for the others are kept. Parts of `quirk` may be empty."""

    question: Question
    actions: Mapping[tuple[Question, int], Piece | None] = MappingProxyType({})
    quirk: Quirk = Quirk("", "", "")

    def action(self, question: Question, answer: int) -> Piece | None:
        return self.actions.get((question, answer))

    @property
    def open_actions(self) -> list[Piece | None]:
        return [self.action(self.question, answer) for answer in range(self.question.answers)]

    def with_action(self, question: Question, answer: int, piece: Piece | None) -> "Guesses":
        return self._replace(actions={**self.actions, (question, answer): piece})

    def expects(self, case: Case) -> str:
        """The throw that the open guesses give in this case, if they give one."""
        if all(self.quirk) and self.quirk.applies(case):
            return self.quirk.throw
        piece = self.action(self.question, self.question.answer(case))
        return piece.throw(case) if piece else ""

    def rule(self, toolbox: Toolbox) -> MachineRule | None:
        """The rule under the open question, once it is whole."""
        actions = tuple(filter(None, self.open_actions))
        if len(actions) < self.question.answers or (toolbox.has_quirk and not all(self.quirk)):
            return None
        return MachineRule(self.question, actions, self.quirk if toolbox.has_quirk else None)
