"""What a fork of the launcher does: confine itself, then become the command."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` makes enums, which is slow in a fresh fork.
import contextlib
import marshal
import os
import resource
from typing import NoReturn

from . import kernel, landlock, warm
from .messages import Job

_NOT_FOUND, _NOT_EXECUTABLE = 127, 126


def start(fds: tuple[int, ...], launchers: tuple[int, ...]) -> NoReturn:
    request, *streams, failure = fds
    try:
        _signal.set_wakeup_fd(-1)
        _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
        job = Job(*marshal.loads(os.pread(request, os.fstat(request).st_size, 0)))
        for number, fd in enumerate(streams):
            os.dup2(fd, number)
        for fd in (request, *streams, *launchers):
            os.close(fd)
        os.set_inheritable(failure, False)
        _confine(job)
        program = warm.load(job)
        if program is None:
            _execute(job)
    except BaseException as error:
        os.write(failure, (str(error) or repr(error)).encode(errors="replace")[:4096])
        os._exit(1)
    os.close(failure)  # From here on, nothing can pass for a failure to start.
    _signal.signal(_signal.SIGINT, _signal.default_int_handler)
    warm.run(program)


def _confine(job: Job) -> None:
    os.setpgid(0, 0)
    if job.mounts:
        kernel.mount_privately(job.mounts)
    for link, target in job.links:
        if not os.path.lexists(link):
            os.makedirs(os.path.dirname(link), exist_ok=True)
            os.symlink(target, link)
    os.chdir(job.cwd)
    if job.landlock_abi:
        landlock.restrict(job.landlock_abi, job.readable, job.writable, job.hidden)
    if job.confined:
        kernel.drop_privileges(job.uid)
    kernel.die_with_parent()
    for name, wanted in job.rlimits:
        kind = getattr(resource, name)
        most = resource.getrlimit(kind)[1]
        value = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(kind, (value, value))


def _execute(job: Job) -> NoReturn:
    program = job.argv[0]
    _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    try:
        _search_and_execute(job.argv, dict(job.env))
    except OSError as error:
        if "/" not in program or not os.path.abspath(program).startswith(job.cwd + "/"):
            cure = "it, its interpreter and its libraries must be installed, and readable in the sandbox"
            raise OSError(f"{error.strerror}; {cure}") from None
        # An attempt can delete or spoil a program in its own folder, and that is its own failure.
        os.write(2, os.fsencode(f"{program}: {error.strerror}\n"))
        os._exit(_NOT_FOUND if isinstance(error, FileNotFoundError) else _NOT_EXECUTABLE)


def _search_and_execute(argv: tuple[str, ...], env: dict[str, str]) -> NoReturn:
    """os.execvpe would import a module, and the library may be out of sight by now."""
    *others, last = (
        [argv[0]] if "/" in argv[0] else [f"{top or '.'}/{argv[0]}" for top in env["PATH"].split(":")]
    )
    for path in others:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            os.execve(path, argv, env)
    os.execve(last, argv, env)
