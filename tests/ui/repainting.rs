//! A real window repaints only what has changed, which the other tests' snapshots don't.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use math24_ui_testing::get_mocked_time;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Platform, WindowAdapter};
use slint::{PlatformError, Rgb8Pixel, Rgba8Pixel};

use crate::harness::{Game, use_own_fonts};
use crate::sources::files;

const WIDTH: usize = 1000;
const HEIGHT: usize = 700;
const TITLE_ROWS: usize = 54;

struct OneWindow(Rc<MinimalSoftwareWindow>);

impl Platform for OneWindow {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }

    fn duration_since_start(&self) -> Duration {
        Duration::from_millis(get_mocked_time())
    }
}

#[test]
fn a_text_is_repainted_however_long_it_has_stood_still() {
    use_own_fonts();
    let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
    slint::platform::set_platform(Box::new(OneWindow(window.clone()))).unwrap();
    let game = Game::at("Time rewind");
    game.resize(WIDTH as u32, HEIGHT as u32);
    let mut screen = vec![Rgb8Pixel::default(); WIDTH * HEIGHT];
    let mut title_after_repaint = || {
        window.request_redraw();
        window.draw_if_needed(|renderer| _ = renderer.render(&mut screen, WIDTH));
        screen[..WIDTH * TITLE_ROWS].to_vec()
    };
    let before = [(); 3].map(|()| title_after_repaint());
    // Enough other texts to push the title out of Slint's cache.
    for _ in 0..25 {
        game.click("Let's play");
        game.click("How to play");
    }
    game.click("Let's play");
    assert!(title_after_repaint() == before[2]);

    game.open_id("3-9-2-10");
    game.see("Practice");
    assert!(title_after_repaint() != before[2], "the old title is still on the screen");
}

#[test]
fn only_words_is_built_on_a_bare_text() {
    for (path, source) in files("ui", "slint") {
        let allowed = usize::from(path.ends_with("components/text.slint"));
        assert_eq!(source.matches(" Text {").count(), allowed, "{path:?}");
    }
}

#[test]
fn a_picture_is_drawn_alike_on_every_card_wherever_it_lies() {
    let game = Game::on_board("p:12-12-12-12:12-12-12-12");
    for (width, height) in [(1366, 768), (1400, 880)] {
        game.resize(width, height);
        game.wait(1.0);
        let (pixels, scale) = (game.pixels(), math24::gui::zoom(width as f32, height as f32));
        let slots =
            game.elements().into_iter().filter(|it| it.accessible_label().is_some_and(|it| it.ends_with(": 12")));
        let gold = Vec::from_iter(slots.map(|slot| {
            let (corner, size) = (slot.absolute_position(), slot.size());
            let inside = |from: f32, length: f32| {
                ((from + length * 0.1) * scale) as usize..((from + length * 0.9) * scale) as usize
            };
            let places = inside(corner.y, size.height).flat_map(|y| inside(corner.x, size.width).map(move |x| (x, y)));
            let colour = |(x, y): (usize, usize)| pixels.as_slice()[y * width as usize + x];
            let gold = Vec::from_iter(
                places.filter(|&place| matches!(colour(place), Rgba8Pixel { r: 0xf7, g: 0xc5, b: 0x48, .. })),
            );
            let (left, top) = (gold.iter().map(|place| place.0).min().unwrap(), gold[0].1);
            BTreeSet::from_iter(gold.into_iter().map(|(x, y)| (x - left, y - top)))
        }));
        // The tail of the Q touches the frame. A torn edge is some 70 pixels long.
        let differences = Vec::from_iter(gold.iter().map(|one| one.symmetric_difference(&gold[0]).count()));
        assert!(differences.len() == 8 && differences.iter().all(|&count| count < 5), "{differences:?}");
    }
}
