import contextlib
import os
import socket
import subprocess
import uuid
from pathlib import Path

import pytest

from stumble.core.errors import InfraError
from stumble.sandbox import Command, open_sandbox, read_file
from stumble.sandbox.inside import landlock
from support.sandboxed import Python


def reading(*paths):
    return [f"open({str(path)!r}).read(1) or os.close(-1)" for path in paths]


def plant(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("text")
    return path


@contextlib.contextmanager
def hiding(python, *hidden):
    with contextlib.closing(open_sandbox(python.sandbox.name, hidden)) as sandbox:
        yield Python(sandbox, python.warm)


def test_only_the_toolchain_is_readable_even_in_a_private_home(python, tmp_path):
    tool, secret = plant(tmp_path / "home/tool/file"), plant(tmp_path / "home/secret")
    for private in (tool, tool.parent, tool.parent.parent):
        private.chmod(0o700)
    (tool.parent / "way-out").symlink_to(secret)
    tries = reading(tool, secret, tool.parent / "way-out", f"/proc/self/root{secret}", __file__)
    assert python.allowed(*tries, readable=[tool.parent]) == reading(tool)


def test_a_toolchain_is_found_through_its_symlinks(python, tmp_path):
    plant(tmp_path / "versions/1/file")
    (tmp_path / "versions/current").symlink_to("1")
    (tmp_path / "tool").symlink_to(tmp_path / "versions/current")
    tries = reading(tmp_path / "tool/file")
    assert python.allowed(*tries, readable=[tmp_path / "tool"]) == tries


def test_a_replaced_toolchain_is_seen_afresh(python, tmp_path):
    tool = plant(tmp_path / "tool/old").parent
    assert python.allowed(*reading(tool / "old"), readable=[tool])
    tool.rename(tmp_path / "previous")
    assert python.allowed(*reading(plant(tool / "new")), readable=[tool])


def test_nothing_outside_can_be_changed(python, tmp_path):
    tool, other, shared = (plant(tmp_path / name / "file") for name in ("tool", "other", "shared"))
    changes = ["open({!r}, 'a')", "os.truncate({!r}, 0)", "os.chmod({!r}, 0)", "os.unlink({!r})"]
    changes += ["os.link({!r}, 'mine')", "os.fchmod(os.open({!r}, 0), 0)", "os.setxattr({!r}, 'user.a', b'')"]
    tries = [change.format(str(path)) for change in changes for path in (tool, other)]
    tries.append(f"open({str(tool.parent / 'new')!r}, 'w')")
    wanted = f"open({str(shared)!r}, 'w').write('changed')"
    assert python.allowed(*tries, wanted, readable=[tool.parent], writable=(shared.parent,)) == [wanted]
    assert (tool.read_text(), other.read_text(), shared.read_text()) == ("text", "text", "changed")


def test_a_command_owns_its_folder_and_scratch_space(python):
    tries = ["os.makedirs('a/b')", "os.rename('main.py', 'a/b/c')", "os.chmod('a/b/c', 0o750)"]
    tries += ["os.utime('a/b/c', (1, 1))", "open(os.environ['HOME'] + '/x', 'w')", "open('/dev/stdin')"]
    tries += ["os.fchmod(os.open(os.environ['TMPDIR'] + '/x', 0), 0o600)", "open('/dev/null', 'w')"]
    with python.sandbox.folder() as folder:
        assert python.allowed(*tries, folder=folder) == tries
        assert (folder / "a/b/c").stat().st_mode & 0o777 == 0o750
        assert python.allowed("open('a/b/c')", tries[6], folder=folder) == ["open('a/b/c')"]
    assert not folder.exists()


def test_another_attempts_folder_is_out_of_sight(python):
    with python.sandbox.folder() as other:
        file = plant(other / "file")
        tries = reading(file, f"../{other.name}/file", f"/.attempts/{other.name}/file")
        tries += reading(f"/proc/1/root/.attempts/{other.name}/file")
        assert python.allowed(*tries, readable=[other.parent.parent]) == []
        assert python.allowed(tries[0], readable=[other]) == tries[:1]


def test_hidden_paths_stay_hidden_inside_a_readable_folder(python, tmp_path):
    site = tmp_path / "site"
    module, suite, env = plant(site / "pkg/mod.py"), plant(site / "pkg/suites/a/task"), plant(site / ".env")
    tool = plant(site / "pkg/suites/tools/tool")
    (tmp_path / "alias").symlink_to(site)
    (site / "shortcut").symlink_to(suite)
    with hiding(python, tmp_path / "alias/pkg/suites", env, site / "store") as hidden:
        options = {"readable": [tmp_path / "alias", tool.parent]}
        tries = reading(module, tool, suite, env, site / "shortcut", tmp_path / "alias/.env")
        assert hidden.allowed(*tries, **options) == reading(module, tool)
        assert hidden.allowed(*reading(plant(site / "store/made-later")), **options) == []
        assert hidden.allowed(*reading(suite), readable=[site / "pkg/suites"]) == []
        assert hidden.allowed(*reading(env), f"os.unlink({str(env)!r})", writable=(site,)) == []


def test_no_variable_or_descriptor_is_inherited(python, monkeypatch):
    monkeypatch.setenv("DUMMY_KEY", "dummy")
    code = "import os; print(sorted(os.environ), os.listdir('/proc/self/fd'))"
    done = python.run(code, env={"GIVEN": "1"})
    assert done.stdout == b"['GIVEN', 'HOME', 'LANG', 'PATH', 'TMPDIR'] ['0', '1', '2', '3']\n"


def test_another_process_cannot_be_touched(python):
    with subprocess.Popen(
        ["cat"], stdin=subprocess.PIPE, env={"DUMMY_KEY": "dummy", "PATH": os.defpath}
    ) as cat:
        tries = [f"os.kill({cat.pid}, 15)", f"os.setpriority(0, {cat.pid}, 19)"]
        tries += [f"resource.prlimit({cat.pid}, 7, (9, 9))", *reading(f"/proc/{cat.pid}/environ")]
        assert python.allowed(*tries, setup="import resource") == []
        assert cat.poll() is None


def test_a_user_namespace_cannot_be_made(python):
    setup = "import ctypes; c = ctypes.CDLL(None)"
    tries = ["c.unshare(0x10000000) < 0 and os.close(-1)", "c.getpid() < 0 and os.close(-1)"]
    assert python.allowed(*tries, setup=setup) == tries[-1:]


@pytest.fixture
def servers(tmp_path):
    """Expressions that reach each kind of server, and the servers."""
    addresses = [
        (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        (socket.AF_UNIX, socket.SOCK_STREAM, str(tmp_path / "s")),
        (socket.AF_UNIX, socket.SOCK_STREAM, f"\0{uuid.uuid4()}"),
        (socket.AF_UNIX, socket.SOCK_DGRAM, str(tmp_path / "d")),
    ]
    with contextlib.ExitStack() as stack:
        made = {}
        for family, kind, address in addresses:
            server = stack.enter_context(socket.socket(family, kind))
            server.bind(address)
            server.setblocking(False)
            client, name = f"socket.socket({int(family)}, {int(kind)})", server.getsockname()
            if kind == socket.SOCK_STREAM:
                server.listen()
                made[f"{client}.connect({name!r})"] = server.accept
            else:
                client = client if family == socket.AF_INET else "socket.socketpair(1, 2)[0]"
                made[f"{client}.sendto(b'x', {name!r})"] = lambda server=server: server.recv(1)
        yield made


def reached(python, servers, **options):
    python.allowed(*servers, setup="import socket", **options)
    found = []
    for index, receive in enumerate(servers.values()):
        with contextlib.suppress(BlockingIOError):
            receive()
            found.append(index)
    return found


def test_no_server_can_be_reached(python, servers):
    assert reached(python, servers) == []


def test_the_network_opens_tcp_and_udp_only(python, servers):
    enforced = {guarantee.what for guarantee in python.sandbox.guarantees() if guarantee.enforced}
    assert reached(python, servers, network=True) == ([0, 1] if "local sockets" in enforced else [0, 1, 3])


def test_an_older_landlock_still_reaches_no_server(servers, monkeypatch):
    monkeypatch.setattr(landlock, "abi", lambda: 1)
    with contextlib.closing(open_sandbox("landlock")) as sandbox:
        assert reached(Python(sandbox, warm=False), servers) == []
        assert not next(found for found in sandbox.guarantees() if found.what == "files").enforced


def test_the_network_comes_with_names_and_certificates(python):
    files = [
        path for path in ("/etc/resolv.conf", "/etc/ssl/certs/ca-certificates.crt") if Path(path).exists()
    ]
    tries = [*(f"open({path!r})" for path in files), "socket.gethostbyname('localhost')"]
    assert python.allowed(*tries, setup="import socket", network=True) == tries
    assert python.allowed(*tries[:-1]) == []


def test_a_port_is_free_for_the_next_attempt():
    code = """
        import socket
        server = socket.socket(); server.bind(("localhost", 8000)); server.listen()
        client = socket.create_connection(("localhost", 8000)); server.accept()[0].close(); client.close()
    """
    with contextlib.closing(open_sandbox("bubblewrap")) as sandbox:
        assert [Python(sandbox, warm=True).run(code).stderr for _ in range(2)] == [b"", b""]


def test_a_subfolder_turned_into_a_symlink_opens_nothing(python, tmp_path):
    with python.sandbox.folder() as folder:
        (folder / "home").symlink_to(tmp_path)
        for command in (
            Command(("true",), folder / "home"),
            Command(("true",), folder, writable=(folder / "home",)),
        ):
            with pytest.raises(InfraError, match="symlink"):
                python.sandbox.run(command)


def test_a_folder_of_the_callers_own_works(python, tmp_path):
    assert python.run("open('out', 'w').write('hi')", folder=tmp_path).exit_code == 0
    assert read_file(tmp_path, "out") == b"hi"
