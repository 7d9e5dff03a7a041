"""Which of the machine's files a command sees."""

import functools
import glob
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_SYSTEM = (
    *("/bin", "/sbin", "/lib", "/lib32", "/lib64"),
    # Not the whole of /usr: container images keep the user's own project in /usr/src.
    *("/usr/*bin", "/usr/lib*", "/usr/include", "/usr/share", "/usr/local", "/usr/*-linux-*"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/ld-musl-*", "/etc/mime.types", "/etc/os-release"),
    *("/etc/ssl/openssl.cnf", "/etc/crypto-policies", "/etc/java*", "/etc/python3*"),
)
_NETWORK = (
    *("/etc/resolv.conf", "/etc/hosts", "/etc/host.conf", "/etc/nsswitch.conf", "/etc/gai.conf"),
    *("/etc/services", "/etc/protocols", "/etc/ssl/certs", "/etc/ssl/cert.pem", "/etc/ssl/ca-bundle.pem"),
    *("/etc/pki/tls/certs", "/etc/pki/tls/cert.pem", "/etc/pki/ca-trust", "/etc/ca-certificates"),
)
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")


@dataclass(frozen=True)
class View:
    """Real paths only, so that a hidden path has one name to be hidden under."""

    readable: tuple[str, ...]
    writable: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    """Each symlink on the way to those paths, and what it says."""
    network: bool

    @property
    def shown(self) -> tuple[str, ...]:
        return self.readable + self.writable


def view_of(readable: Iterable[Path], writable: Iterable[Path], network: bool, hidden: Iterable[str]) -> View:
    system = [path for pattern in _SYSTEM + (_NETWORK if network else ()) for path in glob.glob(pattern)]
    to_read, to_write = existing([*system, *readable]), existing(writable)
    write = {os.path.realpath(path) for path in to_write}
    read = {os.path.realpath(path) for path in to_read} - write
    secrets = list(hidden)
    needed = [path for path in read if within(path, secrets) or not within(path, (read | write) - {path})]
    return View(tuple(sorted(needed)), tuple(sorted(write)), links_to(to_read + to_write), network)


def existing(paths: Iterable[str | Path]) -> list[str]:
    return [os.path.abspath(path) for path in paths if os.path.exists(path)]


def within(path: str, folders: Iterable[str]) -> bool:
    """Whether it is one of the folders, or lies in one."""
    return f"{path}/".startswith(_prefixes(tuple(folders)))


@functools.lru_cache(maxsize=256)
def _prefixes(folders: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(folder.rstrip("/") + "/" for folder in folders)


def links_to(paths: Iterable[str]) -> tuple[tuple[str, str], ...]:
    links: dict[str, str] = {}
    pending = list(paths)
    while pending:
        path = Path(pending.pop())
        for step in (path, *path.parents):
            if step.is_symlink():
                parent = os.path.realpath(step.parent)
                link = os.path.join(parent, step.name)
                if link not in links:
                    links[link] = os.readlink(link)
                    pending.append(os.path.join(parent, links[link]))
    return tuple(sorted(links.items()))
