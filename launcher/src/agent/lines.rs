//! Cuts one stream of a rank's output at line ends.

/// The size of C's buffer for a pipe, which it writes out when full, wherever the line stands.
const STDIO_BLOCK_BYTES: usize = 4096;
/// A longer line is passed on in parts.
const LONGEST_HELD_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Lines {
    unfinished: Vec<u8>,
    flushed_on_purpose: bool,
}

impl Lines {
    /// Takes in one read, and returns the lines that it completed.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.flushed_on_purpose = !bytes.len().is_multiple_of(STDIO_BLOCK_BYTES);
        let whole = match bytes.iter().rposition(|&byte| byte == b'\n') {
            Some(newline) => newline + 1,
            None if self.unfinished.len() > LONGEST_HELD_BYTES => bytes.len(),
            None => {
                self.unfinished.extend(bytes);
                return Vec::new();
            }
        };
        let mut lines = std::mem::replace(&mut self.unfinished, bytes[whole..].to_vec());
        lines.extend(&bytes[..whole]);
        lines
    }

    /// Whether the rank means the unfinished line to be seen, as with a prompt or a progress bar.
    pub fn has_prompt(&self) -> bool {
        self.flushed_on_purpose && !self.unfinished.is_empty()
    }

    pub fn take_unfinished(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unfinished)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn bytes_come_out_in_order_and_in_whole_lines(reads in prop::collection::vec("[ab\n]{1,9}", 0..20)) {
            let mut lines = Lines::default();
            let mut seen = Vec::new();
            for read in &reads {
                seen.extend(lines.push(read.as_bytes()));
                prop_assert!(seen.last().is_none_or(|&byte| byte == b'\n'));
            }
            seen.extend(lines.take_unfinished());
            prop_assert_eq!(seen, reads.concat().into_bytes());
        }
    }

    #[test]
    fn a_full_stdio_buffer_is_no_prompt() {
        let mut lines = Lines::default();
        lines.push(&[b'x'; STDIO_BLOCK_BYTES]);
        assert!(!lines.has_prompt());
        lines.push(b"? ");
        assert!(lines.has_prompt());
    }
}
