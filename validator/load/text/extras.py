"""Heavy packages are extras. A missing one is refused with the way to install it."""

from importlib.util import find_spec

from validator.load.text.problems import refuse


def need(extra: str, *packages: str) -> None:
    """Call before importing what an extra brings: `need("prove", "z3")`."""
    for package in packages:
        if find_spec(package) is None:
            raise refuse("extra.missing", None, package=package, extra=extra)
