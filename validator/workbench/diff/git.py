"""Reads a bank, and all that it reads, as it was at a git revision. The working tree is not touched."""

import io
import os
import posixpath
import subprocess
from typing import Any

from validator.bank import Bank, load_bank
from validator.load.text.files import MAX_FILE, MEGABYTE, SUFFIXES, Files, bank_path, data_path, read_stream
from validator.load.text.problems import Problem, Refused, refuse

GIT = "git:"
_LINK, _SUBMODULE = "120000", "160000"
_MOST_LINKS = 40
_SHIPPED = (data_path("rules", ""), data_path("schemas", ""), data_path("messages", ""))
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")  # a hook sets them, for its own folder


def load_old(old: str, new: str, **options: Any) -> Bank:
    """The version that the bank `new` is compared with: a bank, `git:REV`, or `git:REV:PATH` if it has moved."""
    if not old.startswith(GIT):
        return load_bank(old, **options)
    revision, _, moved_from = old.removeprefix(GIT).partition(":")
    files = GitFiles(revision, path := bank_path(new, Files()))
    try:
        return load_bank(moved_from or path, files=files, **options)
    except Refused as error:
        if error.code == "diff.not-at-revision":
            raise
        raise Refused([Problem("diff.broken-revision", {"name": revision}), *error.problems]) from None


def _git(folder: str, *args: str) -> bytes | None:
    """What git prints; None if it fails."""
    environment = {name: value for name, value in os.environ.items() if name not in _LOCATING}
    try:
        done = subprocess.run(["git", "-C", folder, *args], capture_output=True, env=environment, check=False)
    except FileNotFoundError:
        raise refuse("diff.no-git") from None
    return done.stdout if done.returncode == 0 else None


class GitFiles(Files):
    """Files inside the repository that holds `anchor` come from a revision, and all others from the disk."""

    def __init__(self, revision: str, anchor: str) -> None:
        super().__init__()
        folder = os.path.dirname(os.path.abspath(anchor))
        if (root := _git(folder, "rev-parse", "--show-toplevel")) is None:
            raise refuse("diff.no-repository", None, name=anchor)
        self.revision, self.root = revision, os.path.realpath(os.fsdecode(root.removesuffix(b"\n")))
        self._entries: dict[str, tuple[str, str, int, str]] = {}  # by path: mode, object, size, its repository
        commit = None if revision.startswith("-") else _git(self.root, "rev-parse", "--verify", "--quiet", revision)
        if not commit or not self._add_tree(self.root, commit.decode().strip(), ""):
            raise refuse("diff.no-revision", None, name=revision)

    def _add_tree(self, repository: str, commit: str, prefix: str) -> bool:
        listing = _git(repository, "ls-tree", "-r", "-l", "-z", "--full-tree", commit)
        for entry in filter(None, (listing or b"").split(b"\0")):
            facts, _, name = os.fsdecode(entry).partition("\t")
            mode, _, digest, size = facts.split()
            if mode == _SUBMODULE:
                self._add_tree(os.path.join(repository, name), digest, f"{prefix}{name}/")
            else:
                self._entries[prefix + name] = mode, digest, int(size) if size.isdigit() else 0, repository
        return listing is not None

    def _blob(self, name: str) -> bytes:
        _, digest, size, repository = self._entries[name]
        if size > MAX_FILE:
            raise refuse("limit.size", name, limit=MAX_FILE // MEGABYTE)
        if (data := _git(repository, "cat-file", "blob", digest)) is None:
            raise refuse("diff.not-at-revision", name, name=self.revision)
        return data

    def _locate(self, path: str) -> tuple[bool, str]:
        """Whether a path is the revision's, and its name there or on the disk, past the links that it had then."""
        path = os.path.abspath(path)
        for _ in range(_MOST_LINKS):
            if (parts := self._inside(path)) is None:
                return False, path
            heads = ("/".join(parts[:size]) for size in range(1, len(parts) + 1))
            link = next((head for head in heads if self._entries.get(head, ("",))[0] == _LINK), None)
            if link is None:
                break
            target = os.path.join(self.root, posixpath.dirname(link), os.fsdecode(self._blob(link)))
            path = os.path.normpath(os.path.join(target, *parts[link.count("/") + 1 :]))
        name = "/".join(parts or ())
        if name not in self._entries and path.startswith(_SHIPPED):  # the package is installed in the repository
            return False, path
        return True, name

    def _inside(self, path: str) -> list[str] | None:
        """The steps from the repository's root to a path, which may reach that root through a link."""
        parts: list[str] = []
        inside = None
        while True:
            if os.path.realpath(path) == self.root:
                inside = parts[::-1]
            path, name = os.path.split(path)
            if not name:
                return inside
            parts.append(name)

    def read(self, path: str) -> bytes:
        versioned, name = self._locate(path)
        if not versioned:
            return super().read(name)
        if name not in self._entries:
            raise refuse("diff.not-at-revision", path, name=self.revision)
        return read_stream(io.BytesIO(self._blob(name)), path)

    def is_file(self, path: str) -> bool:
        versioned, name = self._locate(path)
        return name in self._entries if versioned else super().is_file(name)

    def list(self, folder: str) -> list[str]:
        versioned, name = self._locate(folder)
        if not versioned:
            return super().list(name)
        prefix = f"{name}/" if name else ""
        below = [each.removeprefix(prefix).split("/") for each in self._entries if each.startswith(prefix)]
        return sorted(
            os.path.join(folder, *parts)
            for parts in below
            if parts[-1].lower().endswith(SUFFIXES) and parts[-1][0] != "~" and all(each[0] != "." for each in parts)
        )
