//! Tutti's mpiexec, its per-host agent and the compiler wrappers.
