//! What the C binding keeps for the whole process.

/// Says why, and ends the job.
pub fn fail(code: i32, why: &str) -> ! {
    eprintln!("tutti: {why}");
    std::process::exit(code.clamp(1, 255))
}
