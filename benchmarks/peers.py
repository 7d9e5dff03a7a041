"""The tools that Stumble is timed beside. They are installed outside the checkout, when first needed."""

import gzip
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Peers:
    folder: Path
    """A virtual environment, which may hold `node_modules` too."""

    def program(self, name: str, package: str) -> Path:
        path, python = self.folder / "bin" / name, self.folder / "bin/python"
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", self.folder], check=True)
        if not path.exists():
            subprocess.run([python, "-m", "pip", "install", "--quiet", package], check=True)
        return path

    def version(self, package: str) -> str:
        found = self.folder.glob(f"lib/*/site-packages/{package.replace('-', '_')}-*.dist-info")
        return next(found).stem.partition("-")[2]

    def inspect(self) -> Path:
        return self.program("inspect", "inspect-ai")

    def human_eval_problems(self) -> list[dict[str, str]]:
        self.program("evaluate_functional_correctness", "human-eval")
        data = next(self.folder.glob("lib/*/site-packages/human_eval/data/HumanEval.jsonl.gz"))
        return [json.loads(line) for line in gzip.decompress(data.read_bytes()).splitlines()]

    def tsx(self) -> Path:
        if not (path := self.folder / "node_modules/.bin/tsx").exists():
            subprocess.run(["npm", "install", "--silent", "--prefix", self.folder, "tsx"], check=True)
        return path
