use serde_json::json;

use crate::program::Home;

#[test]
fn stats_reproduce_the_published_figures() {
    let home = Home::with_database();
    let stats = home.run("stats --format json").json();
    for (key, figure) in [("hands", 1820), ("solvable", 1362), ("solutions", 3017), ("needs_fractions", 16)] {
        assert_eq!(stats[key], figure, "{key}");
    }
    assert!((stats["deal_probability"].as_f64().unwrap() - 217_817.0 / 270_725.0).abs() < 1e-12);
    assert_eq!(stats["most_solutions"][0], json!({"cards": [2, 4, 8, 10], "solutions": 11}));
    assert_eq!(stats["by_solution_count"][0], json!({"solutions": 1, "hands": 515}));
    assert_eq!(stats["by_target"][96], json!({"target": 97, "solvable": 373}));

    let school = home.run("stats --max-card 10 --format json").json();
    assert_eq!([&school["hands"], &school["solvable"], &school["deals"]], [715, 566, 91_390]);
    let text = home.run("stats").stdout;
    assert!(text.contains("1362 of 1820 (74.84%)") && text.contains("515 ████"), "{text}");
}

#[test]
fn every_solvable_hand_has_a_level_and_a_reason() {
    let home = Home::with_database();
    let stats = home.run("stats --format json").json();
    for key in ["by_level", "by_why"] {
        assert_eq!(stats[key].as_object().unwrap().values().filter_map(|hands| hands.as_u64()).sum::<u64>(), 1362);
    }
    assert_eq!(stats["by_why"]["needs_fraction"], 16);
    let text = home.run("stats").stdout;
    assert!(text.contains("expert  1") && text.contains("needs a fraction   16 █"), "{text}");
}

#[test]
fn any_target_works_with_or_without_the_database() {
    let home = Home::with_database();
    for target in [36, 0, -5, 1000] {
        let [stored, live] = ["", "--no-db"]
            .map(|flag| home.run(&format!("stats --target {target} --max-card 7 --format json {flag}")).json());
        assert!(stored["solvable"].as_u64().unwrap() > 0 || target == 1000);
        for key in ["solvable", "solutions", "by_level", "by_why", "fraction_hands", "by_target"] {
            assert_eq!(stored[key], live[key], "{key}");
        }
    }
    assert!(home.run("stats --target 1000000 --max-card A").stdout.contains("0 of 1 "));
    home.run("stats --max-card 14").assert_refused("1 to 13");
}
