"""A scripted model for the real agent CLIs, and a network namespace that holds nothing else.

Run as a program, it serves the script on loopback and runs a command that is pointed at it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from support.model_server import KEY, Failure, ModelServer, Raw
from support.toolchains import agent_cli

USAGE = {"input_tokens": 100, "output_tokens": 20}


def in_isolation(folder, script, *argv):
    """Run a command with an empty environment, a fresh home, and no network but the scripted model.

    `script` has `write` (a path and its text) and `shell` (a command), or else `status` and `message`.
    Returns the finished process and the requests that the model got.
    """
    path = _only_our_clis(folder / "bin")
    home, log = folder / "home", folder / "requests.json"
    home.mkdir(exist_ok=True)
    env = {
        "HOME": str(home),
        "PATH": str(path),
        "PYTHONPATH": os.pathsep.join(str(Path(__file__).parents[2] / name) for name in ("src", "tests")),
    }
    namespace = [shutil.which("bwrap"), "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
    inner = [sys.executable, "-m", "support.agent_server", json.dumps(script), log, *argv]
    done = subprocess.run(
        [*namespace, *inner], cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert log.is_file(), done.stderr
    return done, json.loads(log.read_text())


def _only_our_clis(folder):
    """A whole PATH, on which no agent CLI that the machine has can be found."""
    folder.mkdir()
    programs = {name: agent_cli(name) for name in ("claude", "codex", "gemini")}
    for name, target in {
        **programs,
        **{name: shutil.which(name) for name in ("node", "git", "bwrap")},
    }.items():
        (folder / name).symlink_to(target)
    return folder


def _events(*events):
    frames = [
        ("event: {type}\n" if "type" in e else "").format(**e) + f"data: {json.dumps(e)}\n\n" for e in events
    ]
    return "".join(frames).encode()


def _anthropic(body, script):
    turn = json.dumps(body["messages"]).count('"type": "tool_result"') if body.get("tools") else 2
    path, text = script["write"]
    calls = [("Write", {"file_path": path, "content": text}), ("Bash", {"command": script["shell"]})]
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "All done."}
    if turn < 2:
        block = {"type": "tool_use", "id": f"toolu_{turn}", "name": calls[turn][0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(calls[turn][1])}
    message = {"id": f"msg_{turn}", "type": "message", "role": "assistant", "model": body["model"]}
    return _events(
        {"type": "message_start", "message": {**message, "content": [], "usage": USAGE}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {
            "type": "message_delta",
            "delta": {"stop_reason": "tool_use" if turn < 2 else "end_turn"},
            "usage": USAGE,
        },
        {"type": "message_stop"},
    )


def _responses(body, script):
    turn = sum(item.get("type", "").endswith("_call_output") for item in body["input"])
    path, text = script["write"]
    added = "".join(f"+{line}\n" for line in text.splitlines())
    patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch"
    item = [
        {"type": "custom_tool_call", "call_id": "c0", "name": "apply_patch", "input": patch},
        {
            "type": "function_call",
            "call_id": "c1",
            "name": "exec_command",
            "arguments": json.dumps({"cmd": script["shell"]}),
        },
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "All done."}]},
    ][min(turn, 2)]
    return _events(
        {"type": "response.created", "response": {"id": f"r{turn}"}},
        {"type": "response.output_item.done", "item": item},
        {
            "type": "response.completed",
            "response": {"id": f"r{turn}", "usage": {**USAGE, "total_tokens": 120}},
        },
    )


def _gemini(body, script):
    turn = json.dumps(body["contents"]).count('"functionResponse"') if body.get("tools") else 2
    path, text = script["write"]
    part = [
        {"functionCall": {"name": "write_file", "args": {"file_path": path, "content": text}}},
        {"functionCall": {"name": "run_shell_command", "args": {"command": script["shell"]}}},
        {"text": "All done."},
    ][min(turn, 2)]
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 20, "totalTokenCount": 120}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return _events({"candidates": [candidate], "usageMetadata": usage})


def main(script, log, *argv):
    script = json.loads(script)

    def answer(request):
        if "status" in script:
            return Failure(script["status"], script["message"])
        return Raw(
            {"anthropic": _anthropic, "responses": _responses, "gemini": _gemini}[request.api](
                request.body, script
            )
        )

    with ModelServer(answer) as server:
        root = server.url.removesuffix("/v1")
        urls = {"ANTHROPIC_BASE_URL": root, "OPENAI_BASE_URL": server.url, "GOOGLE_GEMINI_BASE_URL": root}
        keys = {f"{name}_API_KEY": f"{KEY}-{name}" for name in ("ANTHROPIC", "OPENAI", "GEMINI")}
        code = subprocess.run(argv, env={**os.environ, **urls, **keys}).returncode
    Path(log).write_text(json.dumps([vars(request) for request in server.requests]))
    return code


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
