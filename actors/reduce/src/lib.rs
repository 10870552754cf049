//! Vectorised kernels for MPI's predefined reductions.
