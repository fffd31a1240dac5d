"""Puts the review of a duel into words."""

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.reasons import explain, move_names
from coin_games_gui.games.duel.review.findings import PRAISE, Firmness, FollowUp, Progress, Story, firmness
from coin_games_gui.games.duel.review.habit_words import habit_sentence, tip
from coin_games_gui.games.duel.review.model import ReviewModel
from coin_games_gui.match.review_card import Remark, Summary
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import Count
from coin_games_gui.ui.words import percent, tr


class Wording:
    def __init__(self, kit: DuelKit, model: ReviewModel, names: tuple[str, str]) -> None:
        self._model, self._replay, self._finding = model, model.replay, model.finding
        self._name, self._other = names[model.seat], names[1 - model.seat]
        self._moves = move_names(kit.duel) or kit.names()

    def summary(self) -> Summary:
        notes = [self._advice(), self._second_note()]
        own = self._model.two_players or self._finding.story in PRAISE
        seat = self._model.seat if own else 1 - self._model.seat
        return Summary(self._label(), self._headline(), seat, self._firmness(), [each for each in notes if each])

    def overview(self, shows_confidence: bool, has_gaps: bool) -> str:
        """Under the replay, until a round is chosen."""
        replay = self._replay
        if has_gaps:
            line = tr("The line is how sure it was of its own guess, in the rounds where it said.")
        elif shows_confidence:
            line = tr("The line is how sure it was of its own guess.")
        elif self._model.two_players:
            line = tr("The line is how far ahead {name} was.", name=self._name)
        else:
            line = tr("The line is your lead.")
        if replay.first_number > 1:
            return " ".join([tr("These are the last {rounds} rounds.", rounds=len(replay.rounds)), line])
        return line

    def marks(self) -> dict[Outcome, str]:
        """What the mark of each outcome means."""
        words = {Outcome.WIN: tr("You won"), Outcome.LOSS: tr("You lost"), Outcome.TIE: tr("Tie")}
        if self._model.two_players:
            words |= {Outcome.WIN: self._name, Outcome.LOSS: self._other}
        return {outcome: text for outcome, text in words.items() if outcome in self._replay.duel.outcomes}

    def shading(self) -> str:
        if self._finding.story in (Story.TELL, Story.UNPUNISHED):
            return tr("Rounds with this habit")
        return tr("Rounds in the headline") if self._finding.lit else ""

    def round(self, place: int) -> str:
        played, plan = self._replay.rounds[place], self._replay.plans[place]
        facts = {
            "number": self._replay.first_number + place,
            "move": self._moves[played.move],
            "reply": self._moves[played.reply],
        }
        sentences = {
            Outcome.WIN: [tr("Round {number}: you won, with {move} against {reply}.", **facts)],
            Outcome.LOSS: [tr("Round {number}: you lost, with {move} against {reply}.", **facts)],
            Outcome.TIE: [tr("Round {number}: a tie, with {move} each.", **facts)],
        }[played.outcome]
        if plan and plan.expected and plan.expected in self._moves:
            expected = self._moves[plan.expected]
            sentences.append(
                tr("It was {share} sure of {move}.", share=percent(plan.confidence), move=expected)
                if plan.confidence
                else tr("It expected {move}.", move=expected)
            )
        if plan:
            sentences.append(explain(self._replay.duel, plan.reason, self._moves))
        return " ".join(sentences)

    def _label(self) -> str:
        story, named = self._finding.story, self._model.two_players
        if story in PRAISE:
            return tr("Well played, {name}", name=self._name) if named else tr("What you did well")
        if story is Story.TELL and self._grade() is Firmness.COULD_BE_LUCK:
            return tr("What cost {name} the most", name=self._name) if named else tr("What cost you the most")
        if story is Story.TELL:
            return tr("Your tell, {name}", name=self._name) if named else tr("Your tell")
        if story is Story.UNPUNISHED and self._grade() is not Firmness.COULD_BE_LUCK:
            return tr("A habit that cost you nothing this time")
        return tr("How it went for {name}", name=self._name) if named else tr("How it went")

    def _headline(self) -> str:
        finding = self._finding
        if finding.to_mend and finding.story in (Story.TELL, Story.UNPUNISHED):
            return self._habit(finding.to_mend)
        times, n = len(finding.lit), {"cases": finding.cases, "name": self._other}
        if finding.story in PRAISE:
            times = len(self._replay.ending_in(Outcome.WIN, finding.lit))
        return {
            Story.TOO_SHORT: tr("Too few rounds to show a habit."),
            Story.LUCK: tr("{name} picks at random, so luck decided this one.", **n),
            Story.FORESEEN: tr("It saw your move coming in {times} of the {cases} rounds you lost.", times=times, **n)
            if times < finding.cases
            else tr("It saw your move coming in every round you lost."),
            Story.OUTSCORED: tr("{name} took {times} of these {cases} rounds.", times=times, **n),
            Story.BEAT_SUREST: tr("You won {times} of the {cases} rounds where it was surest.", times=times, **n),
            Story.DODGED: tr("It thought it knew your move {cases} times. You won {times} of them.", times=times, **n),
            Story.STREAK: tr("You won {times} rounds in a row.", times=times),
            Story.HELD_ON: tr("You took {times} of these {cases} rounds.", times=times, **n),
        }[finding.story]

    def _grade(self) -> Firmness | None:
        found = self._finding.to_mend
        return firmness(self._replay.duel, found, self._model.evidence) if found else None

    def _habit(self, found: Count) -> str:
        return habit_sentence(found, self._moves.get(found.habit.move, ""))

    def _firmness(self) -> str:
        evidence = self._model.evidence
        if self._finding.story not in (Story.TELL, Story.UNPUNISHED) or self._model.looking_back.running:
            return ""
        if evidence is None or not evidence.established:
            return tr("A strong hint") if self._grade() is Firmness.STRONG_HINT else tr("Could be luck")
        if evidence.matches_showing_it < 2:
            return tr("Too strong to be luck")
        return tr("Established over {matches} matches", matches=evidence.matches_showing_it)

    def _advice(self) -> Remark:
        finding, title = self._finding, tr("Try this")
        if finding.to_mend:
            move = self._moves.get(finding.to_mend.habit.move, "")
            advice = tip(self._replay.duel, finding.to_mend.habit, move)
            if finding.story in (Story.TELL, Story.UNPUNISHED):
                return Remark(title, advice)
            if self._grade() is Firmness.COULD_BE_LUCK:
                title = tr("Could be luck, but try this")
            return Remark(title, f"{habit_sentence(finding.to_mend, move)} {advice}")
        if finding.story is Story.TOO_SHORT:
            return Remark(title, tr("Play a longer match, and see what gives you away."))
        if not self._replay.read:
            return Remark(title, tr("Play the same way against an opponent that tries to read you."))
        if finding.story in PRAISE:
            return Remark(title, tr("Play again, and see if you can stay this hard to read."))
        return Remark(title, tr("Borrow some chance: let the seconds on a clock choose a few moves for you."))

    def _second_note(self) -> Remark | None:
        if self._model.follow_up:
            return self._follow_up(self._model.follow_up)
        if found := self._model.others_habit:
            title = tr("Your tell, {name}", name=self._other)
            if firmness(self._replay.duel, found, None) is Firmness.COULD_BE_LUCK:
                title = tr("For {name}, though it could be luck", name=self._other)
            return Remark(title, self._habit(found), 1 - self._model.seat)
        if self._model.two_players and self._finding.story is Story.TELL and self._replay.lead < 0:
            return Remark(tr("Well played"), tr("{name} made that habit pay.", name=self._other), 1 - self._model.seat)
        if not self._replay.read and self._finding.story is not Story.LUCK:
            return Remark(tr("Luck"), tr("{name} reads nobody, so luck decided the score.", name=self._other))
        return None

    def _follow_up(self, follow_up: FollowUp) -> Remark:
        progress, then, now = follow_up
        advice = tip(self._replay.duel, then.habit, self._moves.get(then.habit.move, ""))
        title = {
            Progress.UNTESTED: tr("Your last tip hardly came up"),
            Progress.UNCLEAR: tr("Too soon to judge your last tip"),
            Progress.WORKED: tr("Your last tip worked"),
            Progress.OVERDONE: tr("You overdid your last tip"),
            Progress.BETTER: tr("Your last tip is helping"),
            Progress.NOT_YET: tr("Your last tip needs more practice"),
        }[progress]
        if progress in (Progress.UNTESTED, Progress.UNCLEAR):
            return Remark(title, tr("“{tip}”", tip=advice))
        shares = {"then": percent(then.times / then.cases), "now": percent(now.times / now.cases)}
        text = tr("“{tip}” The habit was at {then}, and is now at {now}.", tip=advice, **shares)
        return Remark(title, text, 0 if progress in (Progress.WORKED, Progress.BETTER) else None)
