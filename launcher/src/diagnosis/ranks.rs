//! Short words for sets of ranks.

/// Runs beyond this many are counted, not listed.
const MOST_RUNS: usize = 8;

/// Words such as `rank 3`, `ranks 0-3,7` or `ranks 0,2,...,70`, for ranks in ascending order.
pub(super) fn name(ranks: &[u32]) -> String {
    let mut runs = Vec::new();
    let mut rest = ranks;
    while let [first, later @ ..] = rest {
        if runs.len() == MOST_RUNS {
            return format!("ranks {} and {} more", runs.join(","), rest.len());
        }
        let stride = later.first().map_or(0, |second| second - first);
        let length = 1 + rest.windows(2).take_while(|pair| pair[1] - pair[0] == stride).count();
        let last = rest[length - 1];
        let (words, used) = match (stride, length) {
            (1, 2..) => (format!("{first}-{last}"), length),
            (_, 5..) => (format!("{first},{},...,{last}", first + stride), length),
            _ => (first.to_string(), 1),
        };
        runs.push(words);
        rest = &rest[used..];
    }
    format!("{} {}", if ranks.len() == 1 { "rank" } else { "ranks" }, runs.join(","))
}
