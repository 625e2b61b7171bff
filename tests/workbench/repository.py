import os
import subprocess

from support import write


def commit(folder, files):
    write(folder, files)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for args in (["init", "-q"], ["add", "."], ["commit", "-qm", "x", "--no-gpg-sign", "--no-verify"]):
        git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *args]
        subprocess.run(git, cwd=folder, env=environment, check=True, capture_output=True)
