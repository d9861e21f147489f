"""The files in a user's folder."""

from pathlib import Path

from pipeline.errors import InputError

_HIDDEN = (".", "~$", "Thumbs.db", "desktop.ini", "__MACOSX")


def files_in(path: Path) -> list[Path]:
    """At any depth, in path order, without hidden ones. A file stands for itself."""
    try:
        if path.is_dir():
            entries = sorted(entry for entry in path.iterdir() if not entry.name.startswith(_HIDDEN))
            return [file for entry in entries for file in files_in(entry)]
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder. Check the path")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path and its permissions") from None
    return [path]
