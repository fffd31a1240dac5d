"""What the Oracle says of a tell: when it is found, in the drill, and when it is gone."""

from collections.abc import Sequence

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.tell.drill import DRILL_ROUNDS, drill_after, usual_times
from coin_games_gui.games.duel.tell.pictures import drill_picture, finding_picture, retirement_picture
from coin_games_gui.games.duel.tell.wording import counted_habit
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.lasting_tell import Tell, Watch, after_match, rounds_of
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, reaction
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.words import tr


def finding(kit: DuelKit, tell: Tell, match: Sequence[Round], notes: Notes) -> Slide:
    says = tr("I have found your tell. {tell}", tell=counted_habit(tell.habit, tell.times, tell.cases, kit.names()))
    return Slide(
        says, finding_picture(kit, tell, match), mood=Mood.TRIUMPHANT, cue=Cue.MATCH_POINT, suspense_ms=1100, done=True
    )


def drill(kit: DuelKit, tell: Tell, notes: Notes) -> Slide:
    picks = notes.get("picks", "")
    state = drill_after(kit.duel, tell.habit, picks, notes.chance("drill"))
    picture, times, usual = drill_picture(kit, tell, state), sum(state.kept), usual_times(tell.chance)
    if len(picks) < DRILL_ROUNDS:
        choices = [
            Choice(name, kit.keys()[move], notes.adder("picks", move), kit.art[move], Cue.FLIP)
            for move, name in kit.names().items()
        ]
        if len(picks) >= DRILL_ROUNDS // 3:
            says = tr("Follow your habit some of the time, but not in a rhythm. I can read rhythms too.")
        else:
            says = tr("Pick your next move. The arrow shows how often you follow your habit. Try to end in the blue.")
        return Slide(says, picture, choices, suspense_ms=200)
    if times > usual[-1]:
        says = tr("You followed your habit too often, so I could still read you.")
    elif times < usual[0]:
        says = tr("You avoided your habit too often, and I can read that too. Follow it sometimes.")
    elif other := after_match(kit.duel, Watch(), rounds_of(kit.duel, picks, "")).tell:
        says = tr(
            "In the blue, but I can still read you. {tell}",
            tell=counted_habit(other.habit, other.times, other.cases, kit.names()),
        )
    else:
        says = tr("Just like chance. Do that for three real matches or more, and your tell is gone.")
        return Slide(says, picture, done=True, **reaction(True))
    return Slide(says, picture, done=True, **reaction(False))


def retirement(kit: DuelKit, before: Tell, lately: Tell, notes: Notes) -> Slide:
    if lately.times < usual_times(lately.chance, lately.cases)[0]:
        says = tr("That tell is gone, and I strike it from my book. But mind: you now lean the other way.")
    else:
        says = tr("Your tell is gone, and I strike it from my book. I shall watch for the next.")
    return Slide(
        says, retirement_picture(kit, before, lately), mood=Mood.BEATEN, cue=Cue.WIN, suspense_ms=1800, done=True
    )
