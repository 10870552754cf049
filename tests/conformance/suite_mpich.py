"""MPICH's test suite, 4.2.1, from Debian's source package. It is built with our wrappers, a program at a time."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from common import HERE, Bench, Ending, execute, require

PACKAGE = "mpich=4.3.0+really4.2.1-1"
# The others test MPICH itself, or what the standard does not have.
DIRECTORIES = (
    "attr coll comm datatype errhan group info init mpi_t pt2pt part rma session spawn topo io errors threads "
    "f77 f90 f08"
)
DEFAULT_SECONDS = 180


@dataclass
class Entry:
    program: str  # such as pt2pt/bsend1
    ranks: int
    options: list[tuple[str, str]]

    def values(self, key: str) -> list[str]:
        return [value for name, value in self.options if name == key]

    def value(self, key: str, default: str = "") -> str:
        return next(iter(self.values(key)), default)

    def __str__(self) -> str:
        return " ".join([self.program, str(self.ranks), *self.values("arg")])


def fetch(folder: Path) -> None:
    """Uses the machine's own Debian mirror, through a private sources list and state."""
    mirrors = require(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"], folder).split()
    if not mirrors:
        sys.exit("apt knows no Debian mirror; run apt-get update")
    key = "signed-by=/usr/share/keyrings/debian-archive-keyring.gpg"
    (folder / "sources.list").write_text(f"deb-src [{key}] {mirrors[0]} trixie main\n")
    (folder / "lists/partial").mkdir(parents=True)
    places = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "State::Lists": "lists", "Cache": "."}
    apt = ["apt-get", *(f"--option=Dir::{name}={folder / path}" for name, path in places.items())]
    require([*apt, "update"], folder)
    require([*apt, "source", "--download-only", PACKAGE], folder)
    only = ["--strip-components=2", "--wildcards", "--no-wildcards-match-slash", "*/test/mpi"]
    require(["tar", "-xf", next(folder.glob("*.orig.tar.xz")), *only], folder)


def compilers(bench: Bench) -> list[str]:
    return [f"{name}={bench.tool(tool)}" for name, tool in [("CC", "mpicc"), ("F77", "mpif77"), ("FC", "mpifort")]]


def configure(bench: Bench, source: Path, folder: Path) -> None:
    choices = ["--disable-cxx", "--enable-strictmpi", "--disable-dependency-tracking", "--disable-shared"]
    flags = ["CFLAGS=-O0", "FFLAGS=-O0", "FCFLAGS=-O0"]
    require([source / "configure", f"--with-mpi={bench.prefix}", *choices, *flags], folder)
    require(["make", "-C", "dtpools"], folder)
    require(["make", "-C", "util", "libmtest_single.la"], folder)


def entries(trees: list[Path], directory: str, lists: list[str]) -> Iterator[Entry]:
    for name in lists:
        found = [path for tree in trees if (path := tree / directory / name).exists()]
        for line in found[0].read_text().splitlines() if found else []:
            program, *words = line.partition("#")[0].split() or [""]
            if program and (trees[0] / directory / program).is_dir():
                yield from entries(trees, f"{directory}/{program}", lists)
            elif program:
                options = [(key, value) for key, _, value in (word.partition("=") for word in words[1:])]
                yield Entry(f"{directory}/{program}", int(words[0]) if words else 2, options)


def exclusions() -> set[str]:
    lines = (HERE / "exclusions.txt").read_text().splitlines()
    return {line.split()[0] for line in lines if line and not line.startswith("#")}


def is_skipped(entry: Entry, excluded: set[str]) -> bool:
    """Besides our exclusions, the suite's own rules: extensions, known failures, and memory that is not there."""
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    too_large = float(entry.value("mem", "0")) > gibibytes / 2
    return entry.program in excluded or entry.value("strict").lower() == "false" or bool(entry.value("xfail")) or too_large


def is_right(entry: Entry, ending: Ending) -> bool:
    rule = entry.value("resultTest")
    if rule in ("TestErrFatal", "TestStatus"):
        return ending.status != 0
    lines = [line.strip() for line in ending.output.splitlines()]
    if rule == "TestAllowWarnings":
        lines = [line for line in lines if not line.startswith("WARNING: ")]
    verdicts = [line for line in lines if re.fullmatch("No [Ee]rrors|Test Skipped", line)]
    return bool(lines) and lines == verdicts and (ending.status == 0) == (rule != "TestStatusNoErrors")


def run(bench: Bench, options: argparse.Namespace) -> None:
    source = bench.once("mpich-source", fetch) / "mpi"
    build = bench.once("mpich-build", lambda folder: configure(bench, source, folder))
    lists = ["testlist"] if options.no_dtp else ["testlist", "testlist.dtp"]
    every = [entry for directory in DIRECTORIES.split() for entry in entries([build, source], directory, lists)]
    excluded = exclusions()
    for name in options.names or DIRECTORIES.split():
        chosen = [entry for entry in every if f"{entry.program}/".startswith(name.rstrip("/") + "/")]
        if not chosen:
            sys.exit(f"MPICH's suite has no directory or test {name!r}")
        for entry in chosen:
            if is_skipped(entry, excluded):
                bench.skipped += 1
            else:
                build_and_run(bench, build, entry)


def build_and_run(bench: Bench, build: Path, entry: Entry) -> None:
    program = build / entry.program
    if not program.exists():
        ending = execute(["make", program.name, *compilers(bench)], program.parent)
        if ending.status != 0:
            return bench.record(f"{entry} (building)", ending, False)
    env = dict(setting.split("=", 1) for setting in entry.values("env"))
    # The program may have been built against another prefix, and it looks for helpers beside itself.
    env |= {"LD_LIBRARY_PATH": str(bench.prefix / "lib"), "PATH": f"{os.environ['PATH']}:."}
    command = [*entry.values("mpiexecarg"), f"./{program.name}", *entry.values("arg")]
    seconds = int(entry.value("timeLimit", str(DEFAULT_SECONDS)))
    # One test checks that the launcher keeps this limit, so ours comes a little later.
    ending = bench.job(entry.ranks, command, program.parent, env | {"MPIEXEC_TIMEOUT": str(seconds)}, seconds + 5)
    bench.record(str(entry), ending, is_right(entry, ending))
