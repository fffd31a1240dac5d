import pytest

from tests.machines.solver import Solver


@pytest.fixture
def solver(open_window, monkeypatch):
    return Solver(open_window, monkeypatch)
