"""mpi4py's test suite: with its wheel on the MPICH ABI, and with a build of its source on the standard ABI."""

import argparse
import sys
from pathlib import Path

from common import Bench, require

VERSION = "4.1.2"
SECONDS = 900
# The wheel was compiled with MPI_LOGICAL1 and seven other optional datatypes as MPI_DATATYPE_NULL, and this test
# wants the library to lack them too. MPICH 5 fails it as well. The build for the standard ABI runs it.
NOT_FOR_THE_WHEEL = ["-x", "testGetFortranInfo"]


def install(folder: Path) -> None:
    require([sys.executable, "-m", "venv", "."], folder)
    pip = [folder / "bin/pip", "--quiet"]
    require([*pip, "install", "numpy", "cffi", "setuptools", f"mpi4py=={VERSION}"], folder)
    require([*pip, "download", "--no-deps", "--no-binary", "mpi4py", f"mpi4py=={VERSION}"], folder)
    require(["tar", "-xf", f"mpi4py-{VERSION}.tar.gz"], folder)


def build_for_standard_abi(bench: Bench, home: Path, folder: Path) -> None:
    command = [home / "bin/pip", "install", "--no-cache-dir", "--target", folder, home / f"mpi4py-{VERSION}.tar.gz"]
    require(command, folder, {"MPICC": str(bench.tool("mpicc_abi")), "CFLAGS": "-O0 -g0"})


def run(bench: Bench, options: argparse.Namespace) -> None:
    home = bench.once("mpi4py", install)
    main = home / f"mpi4py-{VERSION}/test/main.py"
    command = [home / "bin/python", main, *(f"--exclude={pattern}" for pattern in options.exclude), *options.names]
    for abi in options.abi or ["mpich", "standard"]:
        env = {"LD_LIBRARY_PATH": str(bench.prefix / "lib"), "OPENBLAS_NUM_THREADS": "1"}
        left_out = NOT_FOR_THE_WHEEL if abi == "mpich" else []
        if abi == "mpich":
            env["MPI4PY_LIBMPI"] = str(bench.prefix / "lib/libmpi.so.12")
        else:
            env["PYTHONPATH"] = str(bench.once("mpi4py-abi", lambda out: build_for_standard_abi(bench, home, out)))
        for ranks in options.ranks or [1, 2, 3, 5]:
            ending = bench.job(ranks, [*command, *left_out], home, env, SECONDS)
            bench.record(f"mpi4py, {abi} ABI, {ranks} ranks", ending, ending.status == 0)
            print(*[line for line in ending.output.splitlines() if line.startswith(("Ran ", "OK"))][-2:], sep="; ")
