//! The file of the difficulty model's weights.

use math24_core::solver::difficulty::{Feature, Weights, WeightsError};

const FITTED_TEXT: &str = include_str!("../../data/difficulty-weights.txt");

#[test]
fn the_compiled_in_file_is_what_the_weights_print() {
    assert!(FITTED_TEXT.replace("\r\n", "\n").ends_with(&Weights::fitted().to_string()));
}

#[test]
fn a_wrong_file_is_refused_with_the_cause() {
    let read = |text: &str| text.parse::<Weights>().unwrap_err();
    assert_eq!(read("# comment\nstep.unknown 1"), WeightsError::BadLine(2));
    assert_eq!(read("step.subtract NaN"), WeightsError::BadLine(1));
    assert_eq!(read("step.subtract 1"), WeightsError::NotOnce(Feature::Multiply));
    assert_eq!(read(&format!("{FITTED_TEXT}hand.aces 1")), WeightsError::NotOnce(Feature::Aces));
}
