//! Moves bytes between the processes of a Tutti job.
