"""The real pre-commit runs this repository's hooks on real commits in a scratch repository."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml
from support import ROOT, write
from word import docx

from validator.cli.main import run

BANK = "question_banks/services.yaml"
IDS = ["askrules-lint", "askrules-test", "askrules-validate"]
STAGES = ["-t", "pre-commit", "-t", "prepare-commit-msg", "-t", "commit-msg"]  # as other hooks may need


class Repository:
    def __init__(self, folder):
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PRE_COMMIT"))}
        self.env |= {"PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}
        self.env |= {"PRE_COMMIT_HOME": str(folder.parent / "cache"), "GIT_CONFIG_GLOBAL": os.devnull}
        folder.mkdir(exist_ok=True)
        self.run("git", "init").check_returncode()

    def run(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )

    def commit(self):
        self.run("git", "add", ".").check_returncode()
        return self.run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "edit")

    def refusal_of(self, path, old, new):
        """What the hooks say to a commit with this one edit, which is then undone. No `new` deletes the file."""
        file = self.folder / path
        text = file.read_text("utf-8")
        assert old in text
        file.unlink() if new is None else file.write_text(text.replace(old, new), "utf-8")
        done = self.commit()
        file.write_text(text, "utf-8")
        assert done.returncode == 1, done.stdout
        return done.stdout


def project_with(folder, config=None):
    assert run(["init", str(folder)]) == 0
    if config:
        write(folder, {".pre-commit-config.yaml": config})
    project = Repository(folder)
    project.run(sys.executable, "-m", "pre_commit", "install", *STAGES).check_returncode()
    return project


def test_the_published_hooks(tmp_path):
    hooks = Repository(tmp_path / "askrules")
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks.folder)
    hooks.commit().check_returncode()
    # `language: system` uses the askrules under test, where pre-commit would download its dependencies.
    chosen = [{"id": name, "language": "system", "additional_dependencies": []} for name in IDS]
    chosen[-1]["args"] = [BANK, "contexts/small.json"]
    revision = hooks.run("git", "rev-parse", "HEAD").stdout.strip()
    project = project_with(
        tmp_path / "firm", {"repos": [{"repo": str(hooks.folder), "rev": revision, "hooks": chosen}]}
    )

    good = project.commit()
    assert (good.returncode, good.stdout.count("Passed")) == (0, 3), good.stdout
    project.env["SKIP"] = ",".join(IDS[1:])
    assert "`mast`" in project.refusal_of(BANK, "level: must", "level: mast")
    assert f"{BANK}:" in project.refusal_of("rules/reasons.yaml", "NO_PRICE", "NO_COST")
    assert "NO_PRICE" in project.refusal_of("rules/reasons.yaml", "", None)
    project.env["SKIP"] = IDS[0]
    said = project.refusal_of(BANK, "big_deal: 1000000", "big_deal: 10")
    assert all(f"hook id: {name}" in said for name in IDS[1:])


def test_the_hooks_of_a_new_project_need_no_activated_environment_and_see_a_template(tmp_path):
    project = project_with(tmp_path / "a firm")
    project.env["PATH"] = os.defpath
    good = project.commit()
    assert (good.returncode, good.stdout.count("Passed")) == (0, 2), good.stdout
    write(project.folder, {"question_banks/templates/services.docx": docx("Цена {{ prise }}")})
    bad = project.commit()
    assert bad.returncode == 1 and "`prise`" in bad.stdout


@pytest.mark.parametrize("key", ["id", "entry", "pass_filenames", "always_run", "stages"])
def test_this_repository_uses_the_hooks_that_it_publishes(key):
    published = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    (local,) = yaml.safe_load((ROOT / ".pre-commit-config.yaml").read_text())["repos"]
    assert [hook[key] for hook in local["hooks"]] == [hook[key] for hook in published]
