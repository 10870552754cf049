//! What Tutti's ranks and their launcher say to each other.
