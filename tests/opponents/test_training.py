"""The parts of training that keep the scores fair. They need neither PyTorch nor the recordings."""

from itertools import islice
from random import Random
from statistics import mean

import pytest

from coin_games_gui.opponents.training.recordings import FOLDS, read_study
from coin_games_gui.opponents.training.selection import fill_seats, hearings
from coin_games_gui.opponents.training.splicing import splices


def test_all_of_a_persons_games_fall_in_one_fold(tmp_path):
    rows = [f"{number % 20},HTTH," for number in range(60)]
    (tmp_path / "study.csv").write_text("\n".join(["player,moves,opponent", *rows]))
    places = {(each.person, each.fold) for each in read_study(tmp_path, "study")}
    assert sorted(fold for _, fold in places) == sorted(list(range(FOLDS)) * 4)


@pytest.mark.parametrize("left_out", range(FOLDS))
def test_a_fold_has_no_say_in_choosing_the_models_that_score_it(left_out):
    allowed = hearings(left_out)
    assert {each.absent for each in allowed} == {left_out}
    assert sorted(each.judge for each in allowed) == [fold for fold in range(FOLDS) if fold != left_out]


def test_seats_go_to_candidates_that_make_up_for_each_other():
    errors = [1.0, 1.1, -2.0]
    assert fill_seats(range(3), 3, lambda chosen: abs(mean(errors[each] for each in chosen))) == [0, 2, 0]


def test_splices_are_new_games_made_of_stretches_that_were_really_played():
    rng = Random(0)
    games = ["".join(rng.choices("HT", k=80)) for _ in range(3)]
    made = ["".join(each) for each in islice(splices(games, 6, 60, rng), 50)]
    stretches = {each[start : start + 7] for each in made for start in range(len(each) - 6)}
    assert all(any(stretch in game for game in games) for stretch in stretches)
    assert sum(not any(each in game for game in games) for each in made) > 25
    assert max(map(len, made)) == 60
