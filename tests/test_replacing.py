from pathlib import Path

import pytest

from pipeline.replacing import replacing


def test_a_file_changes_only_at_the_end_and_keeps_its_link_and_permissions(tmp_path: Path) -> None:
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    with replacing(link) as file:
        file.write(b"new")
        assert real.read_bytes() == b"old"
        assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    assert (real.read_bytes(), real.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o600, True)


def test_a_write_that_fails_leaves_nothing(tmp_path: Path) -> None:
    with pytest.raises(OSError, match="full"), replacing(tmp_path / "file"):
        raise OSError("full")
    assert not list(tmp_path.iterdir())


def test_racing_writers_do_not_mix(tmp_path: Path) -> None:
    with replacing(path := tmp_path / "file", racing=True) as slow:
        slow.write(b"slow")
        with replacing(path, racing=True) as quick:
            quick.write(b"quicker")
    assert path.read_bytes() == b"slow"
