use tutti_tests::passes;

#[test]
fn every_collective_in_every_form_moves_the_right_data() {
    passes("collectives.c", &[1, 2, 5, 18, 3]);
}

#[test]
fn collectives_keep_their_rules_and_refuse_mistakes() {
    passes("collective_rules.c", &[1, 2, 8, 18, 5]);
}

#[test]
fn neighbours_get_their_blocks() {
    passes("neighbourhood.c", &[1, 2, 3]);
}
