"""The parts of training that keep the scores fair. They need neither PyTorch nor the recordings."""

from itertools import islice
from random import Random

from coin_games_gui.opponents.training.recordings import FOLDS, matches_by_person, read_study
from coin_games_gui.opponents.training.splicing import splices


def test_all_of_a_persons_games_fall_in_one_fold(tmp_path):
    rows = [f"{number % 20},HTTH," for number in range(60)]
    (tmp_path / "study.csv").write_text("\n".join(["player,moves,opponent", *rows]))
    places = {(each.person, each.fold) for each in read_study(tmp_path, "study")}
    assert sorted(fold for _, fold in places) == sorted(list(range(FOLDS)) * 4)


def test_two_people_who_played_each_other_fall_in_one_fold(tmp_path):
    (tmp_path / "rps").mkdir()
    rows = [f"{number},RPS,PSR" for number in range(1, 21)]
    (tmp_path / "rps/moerel2025.csv").write_text("\n".join(["player,moves,opponent", *rows]))
    folds = [each.fold for each in read_study(tmp_path, "rps/moerel2025")]
    assert folds[::2] == folds[1::2]
    assert set(folds) == set(range(FOLDS))


def test_a_long_recording_is_cut_into_matches_and_a_short_one_is_not(tmp_path):
    (tmp_path / "study.csv").write_text(f"player,moves,opponent\n1,{'R' * 120},{'P' * 120}\n2,{'R' * 90},\n2,PS,")
    people = matches_by_person(read_study(tmp_path, "study"))
    lengths = [[(len(each.moves), len(each.shown)) for each in matches] for matches in people]
    assert lengths == [[(50, 50), (50, 50), (20, 20)], [(90, 0), (2, 0)]]


def test_splices_are_new_games_made_of_stretches_that_were_really_played():
    rng = Random(0)
    games = ["".join(rng.choices("HT", k=80)) for _ in range(3)]
    made = ["".join(each) for each in islice(splices(games, 6, 60, rng), 50)]
    stretches = {each[start : start + 7] for each in made for start in range(len(each) - 6)}
    assert all(any(stretch in game for game in games) for stretch in stretches)
    assert sum(not any(each in game for game in games) for each in made) > 25
    assert max(map(len, made)) == 60
