//! The supervised actors that make up one Tutti rank.
