//! Versus and Sync as screens of the game. The tests stand in for the network.

use std::collections::BTreeSet;

use math24_core::app::screens::versus::{HandsInput, Input, Rule, Scene, View};
use math24_core::app::screens::{history, reports, sync};
use math24_core::app::{Action, Command, Page, Reply, RoomEvent, Task};
use math24_core::i18n::Message;
use math24_core::math::{Op, Rank};
use math24_core::play::versus::{Match, MatchRules, Member, Phase, RoomState, Seat};
use math24_core::play::{Answering, Tone};
use math24_core::puzzle::{BoardAction, BoardRound, Merge, Move, Slot, Status};
use math24_core::records::{Attempt, Mode, Outcome, Round};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{InMode, board_of, clicks};

fn solution(scene: &Scene) -> Option<String> {
    let hand = Vec::from_iter(scene.cards.iter().map(|card| card.text.as_str())).join(" ").parse().ok()?;
    Some(math24::solve(hand, math24::Target::CLASSIC, math24::Want::One).solutions[0].to_string())
}

#[test]
fn under_any_inputs_each_match_that_gets_as_far_as_a_hand_is_one_record() {
    let mut total = 0;
    for seed in 0..12 {
        let (mut game, mut rng) = (InMode::<View>::new(Mode::Versus), ChaCha8Rng::seed_from_u64(seed));
        let (mut begun, mut has_begun) = (0, false);
        for _ in 0..250 {
            let input = match rng.random_range(0..30) {
                0 => Input::Quit,
                1 => Input::ToLobby,
                2..5 => Input::Choose(*Rule::ALL.choose(&mut rng).unwrap(), rng.random_range(0..6)),
                5..9 => Input::PlayComputer,
                9..14 => Input::Start,
                14..20 => Input::Next,
                20..22 => [Input::Pause(true), Input::Pause(false), Input::Finish, Input::Skip]
                    .choose(&mut rng)
                    .unwrap()
                    .clone(),
                _ => Input::Answer(game.view().scene.as_ref().and_then(solution).unwrap_or_default()),
            };
            for view in [game.input(input), game.wait(rng.random_range(0.0..2.0))] {
                match view.scene.filter(|scene| !matches!(scene.phase, Phase::Lobby | Phase::Countdown)) {
                    None => has_begun = false,
                    Some(scene) if !scene.solutions.is_empty() => {
                        begun += usize::from(!std::mem::replace(&mut has_begun, true));
                        assert!(scene.phase != Phase::Podium || game.rounds().len() == begun, "seed {seed}");
                    }
                    Some(_) => {}
                }
            }
        }
        game.close();
        let firsts = BTreeSet::from_iter(game.rounds().iter().map(|round| round.attempts[0].puzzle.to_string()));
        assert_eq!((game.rounds().len(), firsts.len()), (begun, begun), "seed {seed}");
        total += begun;
    }
    assert!(total > 30, "{total}");
}

#[test]
fn with_no_network_the_computer_is_a_rival_and_the_podium_waits_for_the_record() {
    let mut game = InMode::<View>::new(Mode::Versus);
    game.options.has_network = false;
    game.leave_and_return();
    assert!(game.input(Input::Host { plays: false }).hosting.is_none() && game.pending.is_empty());
    game.input(Input::Start);
    let race = game.wait(3.0).scene.unwrap();
    game.input(Input::Answer(solution(&race).unwrap()));
    game.send_input(Input::Finish);
    assert_eq!(game.view().scene.unwrap().phase, Phase::Reveal);
    game.settle();
    assert_eq!((game.view().scene.unwrap().phase, game.rounds()[0].outcome), (Phase::Podium, Outcome::Won));
}

#[test]
fn with_no_network_it_opens_at_the_lobby_reaches_no_file_or_room_and_quits_to_home() {
    let mut game = InMode::<View>::new(Mode::Versus);
    game.options.has_network = false;
    let opened = game.leave_and_return();
    let lobby = opened.scene.as_ref().unwrap();
    assert_eq!((lobby.phase, lobby.is_alone, &opened.hands), (Phase::Lobby, true, &None));
    game.told.clear();
    let files = ["", "hands.txt"].map(|path| Input::Hands(HandsInput::Load(path.into())));
    for input in files.into_iter().chain([Input::Hands(HandsInput::DropList), Input::Readmit, Input::Join]) {
        assert_eq!(game.input(input), opened);
    }
    assert!(game.pending.is_empty() && game.told.is_empty());

    game.input(Input::Start);
    let race = game.wait(3.0).scene.unwrap();
    game.input(Input::Answer(solution(&race).unwrap()));
    assert_eq!(game.command(Command::Input(Input::Quit.into())).page, Page::Home);
    assert_eq!(game.rounds().len(), 1);
}

/// A match against the computer at its first hand.
fn race() -> InMode<View> {
    let mut game = InMode::<View>::new(Mode::Versus);
    game.input(Input::PlayComputer);
    game.input(Input::Start);
    game.wait(3.0);
    game
}

fn merge(game: &mut InMode<View>, taps: impl IntoIterator<Item = BoardAction>) -> View {
    taps.into_iter().map(|tap| game.input(Input::Work(Answering::Board(tap)))).last().unwrap()
}

/// The merges that win the hand on the table.
fn winning_merges(board: &BoardRound) -> Option<Vec<BoardAction>> {
    if board.position().status() == Status::Won {
        return Some(Vec::new());
    }
    let pairs = Slot::FOUR.into_iter().flat_map(|left| Slot::FOUR.map(|right| (left, right)));
    pairs.flat_map(|(left, right)| Op::ALL.map(|op| Merge { left, op, right })).find_map(|merge| {
        let (mut next, made) = (board.clone(), BoardAction::Play(Move::Merge(merge)));
        next.act(made).ok()?;
        Some([vec![made], winning_merges(&next)?].concat())
    })
}

#[test]
fn a_finished_board_is_the_answer_and_a_wrong_one_can_be_taken_back() {
    let mut game = race();
    let dealt = game.view().scene.unwrap().table.unwrap();
    assert_eq!(dealt.dealt, game.view().scene.unwrap().cards);
    let wrong = merge(&mut game, clicks("1-2-3/4"));
    assert_eq!((wrong.note.tone, wrong.scene.unwrap().phase), (Tone::Bad, Phase::Race));
    assert_eq!(game.wait(1.0).scene.unwrap().table.unwrap().moves.len(), 3);
    let reset = merge(&mut game, [BoardAction::Reset]);
    assert_eq!((reset.note, reset.scene.unwrap().table.as_ref()), (Default::default(), Some(&dealt)));

    let reveal = merge(&mut game, winning_merges(&board_of(&dealt)).unwrap()).scene.unwrap();
    assert_eq!((reveal.phase, reveal.standing.to_string().as_str()), (Phase::Reveal, "Points: 1"));
    assert_eq!(merge(&mut game, clicks("1+2")).scene.unwrap().table, None);
    game.input(Input::Next);
    let next = game.wait(3.0).scene.unwrap().table.unwrap();
    assert!(next.number != dealt.number && next.moves.is_empty());
}

#[test]
fn a_pause_hides_the_board_and_keeps_its_merges() {
    let mut game = race();
    let merged = merge(&mut game, clicks("1+2")).scene.unwrap().table.unwrap();
    assert_eq!(game.input(Input::Pause(true)).scene.unwrap().table, None);
    assert_eq!(game.input(Input::Pause(false)).scene.unwrap().table, Some(merged));
}

#[test]
fn a_seat_s_token_goes_only_to_its_own_room_and_leaving_hangs_up() {
    let mut game = InMode::<View>::new(Mode::Versus);
    let mut join = |link: &str| {
        game.command(Command::TypeName("Ann".into()));
        game.input(Input::EditJoin { address: link.into(), code: String::new() });
        let view = game.input(Input::Join);
        let [effect] = game.pending.clone().try_into().unwrap();
        let Task::Join { token: sent, code, .. } = effect.task else { panic!("{effect:?}") };
        assert_eq!((view.code, view.is_connecting), (code.clone(), true));
        let member = Member { seat: Some(Seat(1)), host: false };
        let seated = RoomEvent::Seated { member, code, token: "secret".into(), invitations: Vec::new() };
        game.send(Action::Progress(effect.id, Reply::Room(seated)));
        game.open(Page::Home);
        assert!(game.pending.is_empty());
        game.leave_and_return();
        sent
    };
    assert_eq!(join("http://study:2424/?room=123456"), None);
    assert_eq!(join("study/?room=123456").as_deref(), Some("secret"));
    assert_eq!(join("kitchen/?room=123456"), None);
}

#[test]
fn a_sync_ends_while_the_player_is_elsewhere_and_only_what_worked_is_remembered() {
    let mut game = crate::driver::Driver::new();
    for (token, outcome) in [("right", Ok(Message::default())), ("wrong", Err(Message::default()))] {
        game.open(Page::Sync);
        game.input(sync::Input::Edit { address: "study".into(), token: token.into() });
        game.input(sync::Input::Sync);
        assert!(game.screen::<sync::View>().is_busy);
        game.open(Page::Home);
        game.finish(0, Reply::Synced(outcome));
    }
    game.restart();
    game.open(Page::Sync);
    let view = game.screen::<sync::View>();
    assert_eq!((view.address.as_str(), view.token.as_str()), ("study:2424", "right"));
}

#[test]
fn nobody_else_can_be_picked_while_a_hosted_room_is_open_behind_its_report() {
    let mut game = InMode::<View>::new(Mode::Versus);
    game.input(Input::Host { plays: false });
    let mut view = Match::new(MatchRules::for_a_class(), 0).unwrap().view_for(Member::default(), game.now.uptime);
    view.progress.solved = 1;
    let state = RoomState { match_id: Some("a match".into()), ..RoomState::alone(view) };
    let room = game.pending[0].id;
    game.send(Action::Progress(room, Reply::Room(RoomEvent::State(Box::new(state)))));
    assert_eq!(game.command(Command::Input(Input::OpenReport.into())).page, Page::Reports);
    assert!(!game.screen::<reports::View>().may_forget);
    assert_eq!(game.command(Command::Visit(Page::Players)).page, Page::Reports);
    game.command(Command::Back);
    assert!(game.view().hosting.is_some());
}

#[test]
fn history_gives_no_cross_to_a_match_with_hands_solved() {
    let tone = |outcomes: [Outcome; 3]| {
        let hand = |outcome| Attempt { outcome, ..super::missed("1-2-3-4", None, None).attempts.remove(0) };
        let mut game = crate::driver::Driver::new();
        let round = Round::new(Mode::Versus, Outcome::Lost, Rank::KING, outcomes.map(hand).into());
        game.add_rounds([round]);
        game.open(Page::History);
        game.screen::<history::View>().rounds[0].tone
    };
    let (won, lost) = (Outcome::Won, Outcome::Lost);
    assert_eq!([[won; 3], [won, lost, lost], [lost; 3]].map(tone), [Tone::Good, Tone::Info, Tone::Bad]);
}
