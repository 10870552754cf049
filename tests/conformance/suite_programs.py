"""Real programs, built by others for MPICH, run through plain mpiexec."""

import argparse
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from common import HERE, Bench, Command, require

INPUTS = HERE / "inputs"
CONDA = ["petsc4py", "h5py=*=mpi_mpich*", "mumps-mpi", "hypre", "mpich"]
DEBIAN = "netpipe-mpich2 scalapack-mpi-test scalapack-test-common libscalapack-mpich2.2 libblas3 liblapack3"
SECONDS = 300
# Only Tutti answers TUTTI_LOG, so this line shows that the program did not run on its own library.
PROOF = "joined the job"


@dataclass
class Program:
    home: str
    command: Callable[[Path], Command]
    ranks: list[int]
    is_right: Callable[[str], bool]


def install_conda(folder: Path) -> None:
    require(["micromamba", "create", "-q", "-y", "-p", folder / "env", "-c", "conda-forge", *CONDA], folder)


def install_debian(folder: Path) -> None:
    require(["apt-get", "download", *DEBIAN.split()], folder)
    for package in folder.glob("*.deb"):
        require(["dpkg", "-x", package, "."], folder)


def build_rsmpi(bench: Bench, folder: Path) -> None:
    """Its build script needs libclang."""
    shutil.copytree(INPUTS / "rsmpi", folder, dirs_exist_ok=True)
    require(["cargo", "build", "--target-dir", "target"], folder, {"MPICC": str(bench.tool("mpicc"))})


def petsc(flags: str) -> Program:
    def command(home: Path) -> Command:
        return [home / "env/bin/python", INPUTS / "petsc_ksp.py", *flags.split()]

    return Program("conda", command, [2, 4], lambda output: "norm=1481.6821467" in output)


def scalapack(name: str, ranks: list[int], is_right: Callable[[str], bool]) -> Program:
    return Program("debian", lambda home: [next(home.glob(f"usr/lib/*/scalapack/mpich-tests/{name}"))], ranks, is_right)


def blacs_passed(output: str) -> bool:
    # The testers end by calling BLACS_ABORT, so their status says nothing.
    return "PASSED" in output and "BLACS_ABORT" in output and not re.search(r"[1-9]\d* FAILED|FAILED [A-Z]", output)


DIRECT = "-ksp_type preonly -pc_type lu -pc_factor_mat_solver_type"
PROGRAMS = {
    "petsc": petsc(""),
    "hypre": petsc("-pc_type hypre"),
    "mumps": petsc(f"{DIRECT} mumps"),
    "superlu": petsc(f"{DIRECT} superlu_dist"),
    "h5py": Program(
        "conda",
        lambda home: [home / "env/bin/python", INPUTS / "h5.py"],
        [2],
        lambda output: "49995000 49995000" in output,
    ),
    "netpipe": Program(
        "debian",
        lambda home: [home / "usr/bin/NPmpich2", "-i", "-n", "20", "-u", "1048576"],
        [2],
        lambda output: output.count("Integrity check passed") == 36,
    ),
    "xdlu": scalapack("xdlu", [2, 4], lambda output: "48 tests completed and passed" in output),
    "xCbtest": scalapack("xCbtest", [4], blacs_passed),
    "xFbtest": scalapack("xFbtest", [4], blacs_passed),
    "rsmpi": Program(
        "rsmpi", lambda home: [home / "target/debug/on-the-mpi-crate"], [2], lambda output: "counted: true" in output
    ),
}


def run(bench: Bench, options: argparse.Namespace) -> None:
    installers = {"conda": install_conda, "debian": install_debian, "rsmpi": lambda home: build_rsmpi(bench, home)}
    for name in options.names or PROGRAMS:
        program = PROGRAMS.get(name) or sys.exit(f"{name!r} is not one of {', '.join(PROGRAMS)}")
        home = bench.once(program.home, installers[program.home])
        libraries = {str(library.parent) for library in home.glob("usr/lib/**/lib*.so.*")}
        env = {"TUTTI_LOG": "info", "LD_LIBRARY_PATH": ":".join(libraries), "OPENBLAS_NUM_THREADS": "1"}
        for ranks in program.ranks:
            with tempfile.TemporaryDirectory() as folder:
                for data in [INPUTS / "LU.dat", *home.glob("usr/share/scalapack/BLACS/*.dat")]:
                    shutil.copy(data, folder)
                ending = bench.job(ranks, program.command(home), Path(folder), env, SECONDS)
            ended = ending.status == 0 or program.is_right is blacs_passed
            right = ended and program.is_right(ending.output) and PROOF in ending.output
            bench.record(f"{name}, {ranks} ranks", ending, right)
