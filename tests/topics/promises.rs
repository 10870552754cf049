use tutti_tests::Program;

#[test]
fn a_long_ping_pong_loses_and_tears_nothing() {
    let messages = std::env::var("MESSAGES").unwrap_or("200000".into());
    Program::build("relay_race.c").job(2).arg(messages).limit_seconds(300).run().succeeds();
}

#[test]
fn finalize_serves_a_late_rank_on_either_side_of_64_and_128() {
    let program = Program::build("parting.c");
    for ranks in [2, 63, 64, 65, 72, 129] {
        program.job(ranks).run().succeeds();
    }
}
