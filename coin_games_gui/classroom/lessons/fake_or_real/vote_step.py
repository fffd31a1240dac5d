"""The step in which the class votes, the Oracle calls, and the truth is told."""

from functools import partial

from coin_games_gui.classroom.lessons.fake_or_real.scene import draw_score, draw_vote
from coin_games_gui.classroom.lessons.fake_or_real.voting import Vote, VotedSequence, VoteStep, verdict_on
from coin_games_gui.classroom.lessons.fake_or_real.wording import (
    answer_text,
    figures_text,
    owning_up_text,
    reason_text,
    result_text,
    score_text,
    sure_text,
)
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.keys import BACKSPACE, ENTER, PAGE_DOWN, PAGE_UP
from coin_games_gui.ui.words import coin_letters, tr

_SUSPENSE_MS, _MOST_SPOKEN = (600, 1000, 700), 200


def vote_step(run: LessonRun) -> Slide:
    vote = Vote(run)
    if not vote.order:
        says = tr("The vote needs a few whole sheets. Type some, or paste the hand-ins here.")
        return Slide(
            says,
            Picture(partial(draw_score, vote.score, tr("Show me some tosses."), Mood.WAITING), ""),
            takes_sheets=True,
        )
    if (sequence := vote.current) is None:
        return _score(run, vote)
    step, name = sequence.progress.step, run.work[sequence.place][0]
    says, choices = (_ask_the_class, _ask_for_the_truth, _tell_the_truth)[step](vote, sequence)
    speech, mood = _speech(sequence)
    if step == VoteStep.VOTED and sequence.real is None and name:
        if run.kept("whose", -1) == sequence.place:
            speech = tr("Ask {name}. Was it real?", name=name)
        else:
            choices.append(Choice(tr("Whose?"), "W", run.keeper(whose=sequence.place)))
    if step or vote.finished:
        choices += [Choice("", key, vote.step_back, cue=None, hidden=True) for key in (PAGE_UP, BACKSPACE)]
    picture = Picture(partial(draw_vote, sequence, vote.score, speech, mood), f"{_spoken(vote, sequence)} {speech}")
    return Slide(says, picture, choices, cue=_cue(sequence), suspense_ms=_SUSPENSE_MS[step])


def _ask_the_class(vote: Vote, sequence: VotedSequence) -> tuple[str, list[Choice]]:
    counts = {"number": vote.finished + 1, "total": vote.end_of_round, "all": len(vote.order)}
    if vote.end_of_round < len(vote.order):
        says = tr("Sequence {number} of {total}, picked from our {all}. Real or fake? Hands up!", **counts)
    else:
        says = tr("Sequence {number} of {total}. Real or fake? Hands up!", **counts)
    return says, [
        Choice(tr("We say real"), tr("R", "the key for Real"), partial(vote.vote, True), cue=None),
        Choice(tr("We say fake"), tr("F", "the key for Fake"), partial(vote.vote, False), cue=None),
        # A clicker has no keys to vote with, so it goes on without a vote.
        Choice("", PAGE_DOWN, partial(vote.vote, None), cue=None, hidden=True),
    ]


def _ask_for_the_truth(vote: Vote, sequence: VotedSequence) -> tuple[str, list[Choice]]:
    if sequence.real is not None:
        return tr("The answers are in. What is the truth?"), [Choice(tr("Show the truth"), ENTER, vote.tell, cue=None)]
    return tr("Whoever wrote these tosses: unfold your sheet. Was it real?"), [
        Choice(tr("It was real"), tr("R", "the key for Real"), partial(vote.tell, True), cue=None),
        Choice(tr("It was fake"), tr("F", "the key for Fake"), partial(vote.tell, False), cue=None),
        Choice(tr("Not known"), "0", vote.tell, cue=None),
        Choice("", PAGE_DOWN, vote.tell, cue=None, hidden=True),
    ]


def _tell_the_truth(vote: Vote, sequence: VotedSequence) -> tuple[str, list[Choice]]:
    (_, _, real, progress), is_last = sequence, vote.finished + 1 == vote.end_of_round
    if not sequence.can_score:
        says = tr("Nobody scores: that needs the truth, and an answer from both sides.")
    elif progress.vote == progress.call:
        says = tr("Both are right.") if progress.vote == real else tr("Both were wrong.")
    else:
        says = tr("A point for the class.") if progress.vote == real else tr("A point for the Oracle.")
    return says, [Choice(tr("See the score") if is_last else tr("Next sequence"), ENTER, vote.move_on, cue=None)]


def _speech(sequence: VotedSequence) -> tuple[str, Mood]:
    _, tosses, real, progress = sequence
    if not progress.step:
        return tr("A real coin, or made up? You first."), Mood.WAITING
    if progress.step == VoteStep.VOTED or real is None or progress.call is None:
        return reason_text(verdict_on(tosses)), Mood.WAITING
    if progress.call == real:
        return reason_text(verdict_on(tosses)), Mood.SMUG
    return owning_up_text(verdict_on(tosses), real), Mood.RATTLED


def _cue(sequence: VotedSequence) -> Cue:
    _, _, real, progress = sequence
    if progress.step < VoteStep.TOLD or not sequence.can_score:
        return Cue.FLIP if progress.step else Cue.LAND
    return Cue.POINT_YOU if progress.vote == real else Cue.POINT_OPPONENT if progress.call == real else Cue.TIE


def _spoken(vote: Vote, sequence: VotedSequence) -> str:
    _, tosses, real, progress = sequence
    if not progress.step:
        return " ".join(coin_letters(tosses[:_MOST_SPOKEN]))
    verdict, said = verdict_on(tosses), {"vote": answer_text(progress.vote), "call": answer_text(progress.call)}
    parts = [
        figures_text(verdict.figures),
        tr("The class says: {vote}. The Oracle says: {call}.", **said),
        sure_text(verdict),
    ]
    if progress.step == VoteStep.TOLD:
        parts += [tr("The truth: {truth}.", truth=answer_text(real)), score_text(vote.score)]
    return " ".join(parts)


def _score(run: LessonRun, vote: Vote) -> Slide:
    score, says = vote.score, result_text(vote.score)
    if score.of_class > score.of_oracle:
        speech, mood, cue = tr("So many eyes, and I have only one."), Mood.BEATEN, Cue.WIN
    elif score.of_class < score.of_oracle:
        speech, mood, cue = tr("Do not feel bad. I have studied a great many people."), Mood.TRIUMPHANT, Cue.LOSS
    else:
        speech, mood, cue = tr("We see alike, you and I."), Mood.WAITING, Cue.TIE
    if not score.out_of:
        says, speech = tr("Nobody scores: that needs the truth, and an answer from both sides."), tr("Hmm…")
    more = Choice(tr("Vote on more"), "M", run.keeper(went_on_from=vote.finished))
    picture = Picture(partial(draw_score, score, speech, mood), f"{score_text(score)} {speech}")
    return Slide(says, picture, [more] if vote.finished < len(vote.order) else [], cue=cue, suspense_ms=600, done=True)
