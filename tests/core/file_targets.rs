//! Targets that a file states in a title, and numbers that only look like targets.

use math24::{Hand, Target, Want, solve};
use math24_core::i18n::Say;
use math24_core::math::HouseRules;
use math24_core::puzzle::Live;
use math24_formats::{Doubt, FileError, HandList, Size};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::hand_files::try_read;

fn read(text: &str) -> Vec<String> {
    try_read(text, Size::CARDS).unwrap()
}

fn doubt(text: &str) -> Option<Doubt> {
    match try_read(text, Size::CARDS) {
        Err(FileError::TargetInDoubt(doubt)) => Some(doubt),
        read => read.map(|_| None).unwrap(),
    }
}

#[test]
fn a_title_gives_the_target_that_it_states() {
    let titles = "Make 36|Target: 36|TARGET = 36|Target,36|# target: 36|Class 3, week 12: make 36 in 5 minutes|The 36 game|\
        Today's target number is 36.|24 game: make 36|Make 36\n24点练习|三年级 算36点 练习|36點練習 第3週|目标数：３６|湊成36|\
        算三十六点|算24点（目标改为36）|Use all 4 cards to make 36|Make Thirty-Six|第2周 36点 20题";
    for title in titles.split('|') {
        assert_eq!(read(&format!("{title}\n1 1 5 7\n1 2 3 4 = 10\n")), ["1 1 5 7=36", "1 2 3 4=10"], "{title}");
        assert_eq!(read(&format!("{title}\nNo,Hand\n1,1 1 5 7\n")), ["1 1 5 7=36"], "{title}");
    }
    assert_eq!(read("Hand,Answer (make 36)\n1 1 5 7,\n"), ["1 1 5 7=36"]);
    assert_eq!(read("Make 10, then make 36\n1 1 5 7\n"), ["2: it gives two different targets, 10 and 36"]);
}

#[test]
fn other_numbers_in_a_title_are_no_targets() {
    let titles = "Class 3, week 12|24点练习 第3周|Make 30 copies|Target: 10 minutes|Goal: 90%|Targets 1-20|Week 12 game|\
        下午3点交|晚上10点前完成|口算20题|目标：15分钟|Total: 20|Homework (10 points)|第12点|计算一下|Room 36|Make one of each|Goal: ten minutes|算24点 2024年";
    for title in titles.split('|') {
        assert_eq!(read(&format!("{title}\n1 1 5 7\n")), ["1 1 5 7"], "{title}");
    }
}

#[test]
fn a_title_further_down_holds_from_there() {
    let expected = ["1 1 1 8", "1 1 5 7=36", "3 3 8 8"];
    assert_eq!(read("1 1 1 8\n\nMake 36\n1 1 5 7\n# 算24点\n3 3 8 8\n"), expected);
    assert_eq!(read("No,Hand\n1,1 1 1 8\nMake 36,\nNo,Hand\n2,1 1 5 7\nTarget,24\n3,3 3 8 8\n"), expected);
    assert_eq!(read("Name,Hand,Note\nAl,1 1 1 8,\nBo,,can't make 36\nCy,3 3 8 8,\n")[2], "3 3 8 8");
}

#[test]
fn a_hand_that_became_a_date_is_reported() {
    for date in ["2009/8/7", "9/8/2007", "2027-09-08", "8-Sep", "9月8日"] {
        let list = HandList::typed(&format!("{date}\n3 3 8 8\n"), HouseRules::CLASSIC, &Live).unwrap();
        let named = Vec::from_iter(list.left_out.iter().map(|line| line.message().to_string()));
        assert!(named.len() == 1 && named[0].starts_with("line 1") && list.notices.is_empty(), "{date}: {list:?}");
    }
}

fn makes(numbers: &[u32], target: u32) -> bool {
    solve(Hand::new(numbers).unwrap(), Target::new(target.into()).unwrap(), Want::One).is_solvable()
}

#[test]
fn a_number_that_every_row_makes_is_asked_about() {
    assert_eq!(doubt("Hand,Total\n1 2 3 4,10\n1 1 5 7,36\n"), Some(Doubt::Column("Total".into())));
    assert_eq!(doubt("Hand,Total\n1 2 3 4,10\n1 1 1 1,36\n"), None);
    assert_eq!(doubt("Hand,Total\n1 2 3 4,24\n3 3 8 8,24\n"), None);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..20 {
        let rows = std::iter::repeat_with(|| ([(); 4].map(|()| rng.random_range(1..=13)), rng.random_range(10..=100)));
        let rows = Vec::from_iter(rows.filter(|(hand, target)| makes(hand, *target)).take(20));
        let keyed =
            String::from_iter(rows.iter().map(|(hand, number)| format!("{{\"nums\": {hand:?}, \"y\": {number}}}\n")));
        assert_eq!(doubt(&keyed), Some(Doubt::Key("y".into())));
        let last = String::from_iter(rows.iter().map(|([a, b, c, d], number)| format!("{a} {b} {c} {d} {number}\n")));
        assert_eq!(doubt(&last), Some(Doubt::LastNumber));
    }
}

#[test]
fn ordinary_hands_are_hardly_ever_asked_about() {
    let (mut rng, mut asked) = (ChaCha8Rng::seed_from_u64(2), Vec::new());
    let columns = [("Rank", 0), ("Stars", 5), ("Score", 10), ("Score", 100), ("Seconds", 30), ("Time", 120)];
    for file in 0..3000 {
        let ((name, most), count) = (columns[file % 6], rng.random_range(1..=30));
        let mut text = format!("Hand,{name}\n");
        for rank in 1..=count {
            let mut hands = std::iter::repeat_with(|| [(); 4].map(|()| rng.random_range(1..=13)));
            let [a, b, c, d] = hands.find(|hand| file % 12 < 6 || makes(hand, 24)).unwrap();
            text += &format!("{a} {b} {c} {d},{}\n", if most == 0 { rank } else { rng.random_range(1..=most) });
        }
        asked.extend(doubt(&text).map(|_| text));
    }
    println!("{} of 3000", asked.len());
    assert!(asked.len() <= 3, "{asked:?}");
    assert_eq!(doubt("1 2 3 6\n2 3 4 9\n3 3 8 8\n4 4 4 12\n2 5 7 3\n6 6 6 6\n1 5 6 11\n2 2 8 12\n"), None);
}
