"""What the suites share: fetching once, running a job under a time limit, and the tally."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHOWN_LINES = 25
Command = Sequence[str | Path]


@dataclass
class Ending:
    status: int | None  # None if it ran out of time
    output: str
    seconds: float


def execute(command: Command, folder: Path, env: dict[str, str] | None = None, seconds: float | None = None) -> Ending:
    began = time.monotonic()
    with tempfile.TemporaryFile() as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        with subprocess.Popen(command, cwd=folder, env=os.environ | (env or {}), **streams) as process:
            try:
                status = process.wait(seconds)
            except subprocess.TimeoutExpired:
                # Our launcher answers this with what each rank is waiting for.
                process.send_signal(signal.SIGQUIT)
                time.sleep(1)
                process.kill()
                status = None
        output.seek(0)
        return Ending(status, output.read().decode(errors="replace"), time.monotonic() - began)


def require(command: Command, folder: Path, env: dict[str, str] | None = None) -> str:
    """Runs a step of the set-up, and ends the run if it fails."""
    ending = execute(command, folder, env)
    if ending.status != 0:
        sys.exit(f"{ending.output}\nfailed in {folder}: {' '.join(map(str, command))}")
    return ending.output


@dataclass
class Bench:
    prefix: Path
    cache: Path
    seconds: int | None
    passed: int = 0
    skipped: int = 0
    failed: list[str] = field(default_factory=list)

    def tool(self, name: str) -> Path:
        return self.prefix / "bin" / name

    def once(self, name: str, fill: Callable[[Path], object]) -> Path:
        """A folder of the cache, filled on first use. Removing it has it filled again."""
        folder = self.cache / name
        self.cache.mkdir(parents=True, exist_ok=True)
        with open(self.cache / f"{name}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / ".complete").exists():
                print(f"preparing {folder}", flush=True)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                (folder / ".complete").touch()
        return folder

    def job(self, ranks: int, command: Command, folder: Path, env: dict[str, str], seconds: float) -> Ending:
        return execute([self.tool("mpiexec"), "-n", str(ranks), *command], folder, env, self.seconds or seconds)

    def record(self, name: str, ending: Ending, right: bool) -> None:
        right = right and ending.status is not None
        verdict = "ok" if right else "TIMED OUT" if ending.status is None else "FAILED"
        print(f"{verdict:9} {ending.seconds:6.1f} s  {name}", flush=True)
        if right:
            self.passed += 1
            return
        self.failed.append(name)
        log = self.cache / "logs" / (name.replace("/", "-").replace(" ", "_")[:200] + ".txt")
        log.parent.mkdir(exist_ok=True)
        log.write_text(ending.output)
        lines = [*ending.output.splitlines()[-SHOWN_LINES:], f"status {ending.status}; the whole output is in {log}"]
        print("".join(f"    | {line[:300]}\n" for line in lines), end="", flush=True)

    def summarise(self) -> int:
        print("".join(f"failed: {name}\n" for name in self.failed), end="")
        print(f"{self.passed} passed, {len(self.failed)} failed, {self.skipped} skipped")
        return 1 if self.failed or not self.passed else 0
