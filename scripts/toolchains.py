"""Installs the toolchains that Stumble's tests use: `python scripts/toolchains.py [NAME ...]`.

Each goes into its own folder of a per-user cache, so that every clone shares it, and its commands are linked
beside the running Python, where Stumble looks first. To add one, add a row to a table below.
"""

import argparse
import asyncio
import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

BIN = Path(sys.executable).parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stumble" / "toolchains"


@dataclass(frozen=True)
class Prerequisite:
    """A common program. The machine's own serves if it is new enough; else conda-forge's is installed."""

    package: str
    commands: tuple[str, ...]
    oldest: tuple[int, ...] = ()
    version_flag: str = "--version"


@dataclass(frozen=True)
class Toolchain:
    """Pinned packages, installed by a command in which `{folder}` is the toolchain's folder.

    An archive that the command leaves there is unpacked.
    """

    command: tuple[str, ...]
    needs: tuple[str, ...]
    links: tuple[str, ...] = ()
    """The commands to link, relative to the folder."""
    env: Mapping[str, str] = field(default_factory=dict)
    by_default: bool = True
    """False installs it only when it is named. Its tests skip without it."""


def npm(*packages: str, links: tuple[str, ...] = ()) -> Toolchain:
    command = ("npm", "install", "--prefix", "{folder}", "--no-audit", "--no-fund", "--save-exact", *packages)
    return Toolchain(command, ("node",), tuple(f"node_modules/.bin/{name}" for name in links))


PREREQUISITES = {
    "bubblewrap": Prerequisite("bubblewrap", ("bwrap",)),
    "cc": Prerequisite("c-compiler", ("cc",)),
    "go": Prerequisite("go>=1.22", ("go",), (1, 22), "version"),
    "node": Prerequisite("nodejs>=20", ("node", "npm"), (20,)),
    "perl": Prerequisite("perl", ("perl",)),
    "rust": Prerequisite("rust>=1.88", ("rustc", "cargo"), (1, 88)),
}

TOOLCHAINS = {
    "typescript": npm("typescript@7.1.2", "@types/node@20.19.43", links=("tsc",)),
    # No links: an agent is run only by its tests, by its full path and cut off from the network.
    "agents": npm("@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.3", "@google/gemini-cli@0.72.0"),
    "noir": npm("@noir-lang/noir_wasm@1.0.0-beta.26", "@noir-lang/noir_js@1.0.0-beta.26"),
    # Only its compiled artifacts are wanted, so it comes without the SDK that it depends on.
    "aztec-contracts": Toolchain(
        ("npm", "pack", "--silent", "--pack-destination", "{folder}", "@aztec/noir-contracts.js@5.2.0"),
        needs=("node",),
    ),
    "aver": Toolchain(
        (
            *("cargo", "install", "aver-lang@0.31.0", "--locked", "--bin", "aver", "--root", "{folder}"),
            *("--no-default-features", "--features", "runtime,terminal,tty-render"),
        ),
        needs=("rust", "cc"),
        links=("bin/aver",),
        # The crate's own profile optimises the whole program as one unit, which is slow to build.
        env={
            "CARGO_PROFILE_RELEASE_OPT_LEVEL": "1",
            "CARGO_PROFILE_RELEASE_LTO": "off",
            "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "64",
            "CARGO_PROFILE_RELEASE_STRIP": "true",
        },
    ),
    "ailang": Toolchain(
        ("go", "install", "github.com/sunholo-data/ailang/cmd/ailang@v0.54.17"),
        needs=("go", "cc"),
        links=("bin/ailang",),
        env={"GOBIN": "{folder}/bin"},
        by_default=False,
    ),
}

NAMES = (*PREREQUISITES, *TOOLCHAINS, "chromium")
DEFAULT = tuple(name for name in NAMES if name not in TOOLCHAINS or TOOLCHAINS[name].by_default)


class InstallError(Exception):
    """Why something could not be installed."""


def say(message: str) -> None:
    print(f"toolchains: {message}", file=sys.stderr, flush=True)


def search_path() -> str:
    return os.pathsep.join((str(BIN), os.environ.get("PATH", os.defpath)))


def find(command: str) -> str | None:
    return shutil.which(command, path=search_path())


def call(*command: str, **env: str) -> None:
    env = {**os.environ, "PATH": search_path(), **env}
    if code := subprocess.run(command, env=env, cwd=CACHE, stdin=subprocess.DEVNULL).returncode:
        raise InstallError(f"`{' '.join(command)}` exited with {code}")


def link(target: Path) -> None:
    if not target.exists():
        raise InstallError(f"{target} is missing; delete its folder in {CACHE} and run this again")
    path = BIN / target.name
    if not (path.is_symlink() and path.readlink() == target):
        path.unlink(missing_ok=True)
        path.symlink_to(target)


def is_installed(folder: Path, pin: str) -> bool:
    stamp = folder / ".installed"
    return stamp.is_file() and stamp.read_text() == pin


def is_usable(command: str, prerequisite: Prerequisite) -> bool:
    path = find(command)
    if path is None or not prerequisite.oldest:
        return path is not None
    said = subprocess.run([path, prerequisite.version_flag], capture_output=True, text=True).stdout
    version = re.search(r"(\d+)\.(\d+)", said)
    return version is not None and tuple(map(int, version.groups())) >= prerequisite.oldest


async def create_with_rattler(folder: Path, package: str) -> None:
    import rattler

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=machine)
    await rattler.install(records, folder, show_progress=sys.stderr.isatty())


def create_from_conda_forge(folder: Path, package: str) -> None:
    if find("micromamba"):
        channel = ("--override-channels", "--channel", "conda-forge")
        call("micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), *channel, package)
        return
    try:
        asyncio.run(create_with_rattler(folder, package))
    except ImportError:
        raise InstallError(f"getting {package} takes micromamba, or `pip install py-rattler`") from None
    except Exception as error:  # rattler's errors share no other base class
        raise InstallError(f"conda-forge did not serve {package}: {error}") from None


def provide_prerequisite(name: str) -> None:
    prerequisite, folder = PREREQUISITES[name], CACHE / name
    main_command, *others = prerequisite.commands
    if is_usable(main_command, prerequisite) and all(map(find, others)):
        return
    if not is_installed(folder, prerequisite.package):
        say(f"installing {prerequisite.package} from conda-forge")
        shutil.rmtree(folder, ignore_errors=True)
        create_from_conda_forge(folder, prerequisite.package)
        (folder / ".installed").write_text(prerequisite.package)
    for command in prerequisite.commands:
        link(folder / "bin" / command)


def provide_toolchain(name: str) -> None:
    toolchain, folder = TOOLCHAINS[name], CACHE / name
    for need in toolchain.needs:
        provide(need)
    pin = " ".join(toolchain.command)
    if not is_installed(folder, pin):
        say(f"installing {name} into {folder}")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        env = {key: value.format(folder=folder) for key, value in toolchain.env.items()}
        call(*(word.format(folder=folder) for word in toolchain.command), **env)
        for archive in folder.glob("*.tgz"):
            call("tar", "-xzf", str(archive), "-C", str(folder))
            archive.unlink()
        (folder / ".installed").write_text(pin)
    for command in toolchain.links:
        link(folder / command)


def provide_chromium() -> None:
    if any(map(find, ("chromium", "chromium-browser", "google-chrome"))):
        return
    if os.geteuid() != 0 or not find("apt-get"):
        raise InstallError("conda-forge has none; install your system's (`sudo apt-get install chromium`)")
    say("installing Debian's chromium")
    call("apt-get", "-qq", "update")
    call("apt-get", "-qq", "install", "--no-install-recommends", "chromium", DEBIAN_FRONTEND="noninteractive")


def provide(name: str) -> None:
    # The lock keeps two clones from installing into one folder at once.
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if name in PREREQUISITES:
            provide_prerequisite(name)
        elif name in TOOLCHAINS:
            provide_toolchain(name)
        else:
            provide_chromium()


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Install the toolchains that Stumble's tests use.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(DEFAULT)}")
    asked: list[str] = parser.parse_args(argv).names
    if unknown := [name for name in asked if name not in NAMES]:
        parser.error(f"unknown toolchain {unknown[0]!r}; choose from {', '.join(NAMES)}")
    if sys.prefix == sys.base_prefix:
        parser.error("run this with a virtual environment's Python; it links commands into that environment")
    CACHE.mkdir(parents=True, exist_ok=True)
    failed = False
    for name in asked or DEFAULT:
        try:
            provide(name)
        except (InstallError, OSError) as error:
            # An ordinary user cannot install Chromium, and only the tests of the HTML report need it.
            fatal = bool(asked) or name != "chromium"
            say(f"{'cannot install' if fatal else 'going on without'} {name}: {error}")
            failed |= fatal
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
