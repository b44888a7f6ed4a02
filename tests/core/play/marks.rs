//! Marked papers: their times, their ranking, and what is stored.

use math24_core::records::{
    Change, Class, ClassId, ClassMember, MarkedPapers, Moment, PaperTime, PrintedPaper, PrintedSet, PupilId, Records,
};
use math24_core::solver::Level;

fn three_levels() -> (Class, MarkedPapers) {
    let member = |place: u32| {
        let name = format!("Pupil {place}").parse().unwrap();
        ClassMember { id: PupilId(place.to_string()), number: String::new(), name, place }
    };
    let class = Class { id: ClassId("c".into()), pupils: (0..5).map(member).collect(), ..Class::default() };
    let paper = |(level, hands): (Level, [&str; 2])| PrintedPaper {
        level: Some(level),
        hands: hands.iter().map(|hand| hand.parse().unwrap()).collect(),
    };
    let papers = [(Level::Easy, ["1-2-3-4", "4-6-1-1"]), (Level::Hard, ["3-3-8-8", "1-5-5-5"])].map(paper).into();
    let set = PrintedSet { number: 1, title: String::new(), printed_ms: 0, papers };
    let papers = MarkedPapers::of_set(&class.id, &set, Moment::default());
    (class, papers)
}

#[test]
fn each_level_is_ranked_apart_and_a_paper_with_no_time_loses_a_tie() {
    let (class, mut papers) = three_levels();
    for (pupil, (hands, seconds)) in
        class.pupils.iter().zip([(2..4, None), (0..2, None), (0..2, Some(9)), (0..2, Some(1)), (0..2, Some(9))])
    {
        let seat = papers.hand_in(pupil, hands);
        papers.set_time(seat, seconds.map(PaperTime));
    }
    papers.mark(3, 1, false);
    let ranking = Vec::from_iter(papers.ranking(&class).iter().map(|it| format!("{} {}", it.place, it.name)));
    assert_eq!(ranking, ["1 Pupil 2", "1 Pupil 4", "3 Pupil 1", "4 Pupil 3", "1 Pupil 0"]);
    assert_eq!(papers.report().rounds[2].solution, "8/(3-8/3)");
}

#[test]
fn a_correction_outranks_the_marks_even_if_the_clock_was_put_back() {
    let ((class, mut papers), mut records) = (three_levels(), Records::default());
    let seat = papers.hand_in(&class.pupils[0], 0..2);
    let saved = [(5000, true), (1000, false)].map(|(now, is_right)| {
        papers.mark(seat, 0, is_right);
        records.set_time(now);
        records.keep_marks(&class.id, &mut papers);
        let Some(Change::Fact(fact)) = records.take_changes().pop() else { panic!("nothing was saved") };
        fact
    });
    assert!(saved[1].outranks(&saved[0]));
}

#[test]
fn a_time_is_read_as_people_write_it() {
    for text in ["4:35", "４：３５", "0:04:35", "4m35s", "4 min 35", "4'35\"", "4分35秒", "275 s"] {
        assert_eq!(PaperTime::read(text, None).map(|time| time.to_string()).as_deref(), Some("4:35"), "{text}");
    }
    for text in ["", "4", "4:75", "4:", ":35", "-4:35", "2027/1/2", "1.2.3 s", "99999999999 s"] {
        assert_eq!(PaperTime::read(text, None), None, "{text}");
    }
}
