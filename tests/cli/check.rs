use crate::program::Home;

#[test]
fn the_verdict_comes_first_then_its_reason_and_both_are_logged() {
    let home = Home::empty();
    for (line, status, stdout) in [
        ("check 13 9 7 5 --answer 13+9+7-5", 0, "Correct!\n"),
        ("check 10 6 9 2 --answer 10-6+9*2", 1, "Incorrect.\nit makes 22, not 24\n"),
        ("check 8 8 8 8 --answer 8+8+8", 1, "Invalid input.\n8 is left over; use every card once\n"),
        ("check 3 8 --target -5 --answer 3-8", 0, "Correct!\n"),
    ] {
        let run = home.run(line);
        assert_eq!((run.status, run.stdout.as_str()), (status, stdout));
    }
    let log = std::fs::read_to_string(home.path("app.log")).unwrap();
    assert!(log.contains(" [INFO] 13+9+7-5 Correct!\n") && log.contains(" [INFO] 10-6+9*2 Incorrect.\n"), "{log}");
}

#[test]
fn an_answer_that_looks_like_a_flag_is_judged_and_bad_cards_are_refused() {
    let home = Home::empty();
    assert_eq!(home.run("check 1 2 3 8 --answer -8*3*(1-2) --format json").json()["verdict"], "invalid");
    assert_eq!(home.run("check 1177 --answer 7*7/(1+1) --format json").json()["value"], "49/2");
    home.run("check 1 2 3 banana --answer 1").assert_refused("banana");
}
