"""The folder in which a workflow keeps its store and its caches."""

from pathlib import Path

from pipeline.errors import InputError

STORE = ".pipeline"


def private_folder(path: Path) -> Path:
    """Make a folder for what holds customers' words: closed to other users, and ignored by git."""
    try:
        if not path.is_dir():
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            (path / ".gitignore").write_text("*\n")
    except OSError as error:
        raise InputError(f"the folder {path} cannot be made: {error.strerror}.") from None
    return path
