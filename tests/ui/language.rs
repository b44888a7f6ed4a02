//! The window in each language.

use math24_core::i18n::Language;

use crate::harness::Game;

#[test]
fn the_language_switches_at_once_and_is_remembered() {
    let game = Game::at("Settings");
    game.see("Your results are kept in");
    game.click("简体中文");
    game.see("成绩保存在");
    game.miss("Language");

    let game = game.restart_with(|options| options.language = None);
    game.click("全都给我看看");
    for mode in ["人机解题", "限时挑战", "竞速挑战", "平行世界", "时间回溯"] {
        game.see(mode);
    }
    game.restart().see("Speed run");
}

#[test]
fn verdicts_give_their_reasons_in_chinese() {
    let game = Game::start_with(|options| {
        options.language = Language::for_locale("zh");
        options.puzzle = "3-9-2-10".parse().ok();
    });
    for (answer, reason) in [("3*9+2-10\n", "算出来是 19，不是 24。"), ("(3+9\n", "第 1 个字符处的左括号缺少右括号。")]
    {
        game.fill("你的答案", answer);
        game.see(reason);
    }
}

#[test]
fn traditional_chinese_is_chosen_at_once_and_remembered() {
    let game = Game::at("Settings");
    game.click("繁體中文");
    game.see("成績儲存在");
    game.see("跟隨系統");
    game.miss("Automatic");
    let game = game.restart_with(|options| options.language = None);
    game.click("全都給我看看");
    game.see("競速挑戰");
}
