"""`askrules init`: a small working project. No file that exists is ever touched."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from validator.load.conditions.syntax import from_logic, to_short
from validator.load.rules.finding import KINDS
from validator.load.text.files import PathLike, data_path
from validator.load.text.problems import DEFAULT_LOCALE, refuse

BANK = "question_banks/services.yaml"
_STARTER = Path(__file__).with_name("starter")
_HOOKS = ".pre-commit-config.yaml"
_SHARED = {_HOOKS: "pre-commit-config.yaml", ".gitignore": "gitignore", ".vscode/extensions.json": "extensions.json"}
_RULES_TO_EDIT = ("levels", "readiness", "stop")
_EDITED_KINDS = ("bank", "examples", "common", *KINDS)
_SAMPLE_FOLDERS = ("question_banks", "rules", "contexts")


class Scaffolded(NamedTuple):
    """Paths inside the folder."""

    created: tuple[str, ...]
    kept: tuple[str, ...]  # were there already
    has_sample: bool  # not if the folder had banks or rules: a sample among them could change their verdicts


def starter_files(locale: str) -> dict[str, Path]:
    """Each file of a new project, with the file that it is a copy of. Rules and schemas are the built-in ones."""
    own = _STARTER / locale
    files = {path.relative_to(own).as_posix(): path for path in own.rglob("*") if path.is_file()}
    files |= {name: _STARTER / source for name, source in _SHARED.items()}
    built_in = [f"rules/{kind}.yaml" for kind in _RULES_TO_EDIT] + [f"schemas/{k}.schema.json" for k in _EDITED_KINDS]
    return dict(sorted((files | {name: Path(data_path(name)) for name in built_in}).items()))


def _in_short_form(logic: re.Match[str]) -> str:
    """A lawyer edits these rules, and reads `percent >= 70` sooner than its JSON Logic."""
    return to_short(from_logic(yaml.safe_load(logic[0])))


def _content(name: str, source: Path) -> bytes:
    """The hooks learn where this askrules is: git runs them from editors too, where no environment is activated."""
    if name in (f"rules/{kind}.yaml" for kind in _RULES_TO_EDIT):
        return re.sub(r"(?m)(?<=^    when: )\{.*", _in_short_form, source.read_text("utf-8")).encode()
    if name != _HOOKS:
        return source.read_bytes()
    command = shutil.which("askrules", path=os.path.dirname(sys.executable)) or shutil.which("askrules") or "askrules"
    return source.read_bytes().replace(b"ASKRULES", os.fsencode(shlex.quote(Path(command).as_posix())))


def scaffold(folder: PathLike, locale: str | None = None) -> Scaffolded:
    """Write what the folder lacks. If a file cannot be written, those made so far are taken away again."""
    root, files = Path(folder), starter_files(locale or DEFAULT_LOCALE)
    if os.path.lexists(root) and not root.is_dir():
        raise refuse("init.not-folder", os.fspath(folder))
    has_sample = not any(path.is_file() for name in _SAMPLE_FOLDERS[:2] for path in (root / name).rglob("[!.]*"))
    wanted = [name for name in files if has_sample or name.partition("/")[0] not in (*_SAMPLE_FOLDERS, "README.md")]
    kept = [name for name in wanted if os.path.lexists(root / name)]
    created: list[str] = []
    for name in (name for name in wanted if name not in kept):
        try:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            with open(root / name, "xb") as stream:  # fails rather than replace a file that has just appeared
                created.append(name)
                stream.write(_content(name, files[name]))
        except OSError as error:
            for each in created:
                (root / each).unlink(missing_ok=True)
            raise refuse("file.unwritable", str(root / name), why=error.strerror or str(error)) from None
    return Scaffolded(tuple(created), tuple(kept), has_sample)
