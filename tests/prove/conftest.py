import pytest
from prove.proving import Prover


@pytest.fixture
def askrules(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Prover(tmp_path, capsys)
