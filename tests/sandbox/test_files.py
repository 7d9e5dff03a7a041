import os

import pytest

from stumble.sandbox import read_file, write_file


def test_a_file_is_read_back_up_to_a_limit(tmp_path):
    write_file(tmp_path, "a/b/c", "é")
    assert read_file(tmp_path, "a/b/c") == "é".encode()
    assert read_file(tmp_path, "a/b/c", limit=1) is None
    assert read_file(tmp_path, "a/b") is read_file(tmp_path, "absent/c") is None


def test_planted_links_and_pipes_redirect_nothing(tmp_path):
    folder, outside = tmp_path / "folder", tmp_path / "outside"
    folder.mkdir()
    write_file(tmp_path, "outside/file", "secret")
    (folder / "link").symlink_to(outside / "file")
    (folder / "up").symlink_to(outside)
    os.mkfifo(folder / "pipe")
    (folder / "tree/inner").mkdir(parents=True)
    for name in ("link", "up/file", "pipe", "tree"):
        assert read_file(folder, name) is None
        write_file(folder, name, "new")
        assert read_file(folder, name) == b"new"
    assert (outside / "file").read_text() == "secret"


@pytest.mark.parametrize("name", ["../file", "/file", ""])
def test_a_name_must_lie_inside_the_folder(tmp_path, name):
    with pytest.raises(ValueError, match="inside the folder"):
        write_file(tmp_path, name, "")


def test_a_folder_is_removed_however_deep_and_locked(python, tmp_path):
    write_file(tmp_path, "kept", "")
    code = f"""
        import os
        os.symlink({str(tmp_path)!r}, "link")
        os.makedirs("locked/inner"), os.chmod("locked", 0)
        for _ in range(60):
            os.mkdir("d" * 100), os.chdir("d" * 100)
    """
    with python.sandbox.folder() as folder:
        assert python.run(code, folder=folder).cap == "disk"
    assert not folder.exists()
    assert (tmp_path / "kept").exists()
