//! Finds the weights by Levenberg-Marquardt, on a robust loss with a ridge penalty.

use math24_core::solver::difficulty::{Feature, HANDLING_SECONDS, Weights};

use crate::sample::{Amounts, Sample};
use crate::score::dot;

/// Errors in the logarithm beyond this count linearly, so that the fit follows medians and not outliers.
const OUTLIER: f64 = 0.25;
const RIDGE: f64 = 0.05;
const MOST_ROUNDS: usize = 200;

type Matrix = [Amounts; Feature::COUNT];

pub fn fit(samples: &[&Sample]) -> Weights {
    let mut weights = Weights::default();
    // A flat curve would give the steps no gradient.
    weights[Feature::Slope] = 0.2;
    weights[Feature::ExtraSlope] = 0.2;
    weights[Feature::Ceiling] = 5.0;
    let (mut current, mut damping) = (loss(samples, &weights), 1.0);
    for _ in 0..MOST_ROUNDS {
        let (curvature, downhill) = normal_equations(samples, &weights);
        let (next, lower) = loop {
            let change = solve(curvature, damping, downhill);
            let next = Weights(std::array::from_fn(|index| weights.0[index] + change[index]));
            let lower = loss(samples, &next);
            if lower < current {
                break (next, lower);
            }
            damping *= 5.0;
            if damping > 1e9 {
                return weights;
            }
        };
        if current - lower < 1e-7 * current {
            return next;
        }
        (weights, current, damping) = (next, lower, damping / 4.0);
    }
    weights
}

fn measured(sample: &Sample) -> f64 {
    (sample.seconds - HANDLING_SECONDS).max(0.5).ln()
}

fn ridge(feature: Feature) -> f64 {
    if matches!(feature, Feature::Base | Feature::Bend | Feature::Ceiling) { RIDGE / 500.0 } else { RIDGE }
}

/// The pseudo-Huber loss: squared near 0, linear far from it.
fn loss(samples: &[&Sample], weights: &Weights) -> f64 {
    let errors = samples.iter().map(|sample| measured(sample) - sample.log_search_seconds(weights));
    let misfit: f64 = errors.map(|error| 2.0 * OUTLIER * (error.hypot(OUTLIER) - OUTLIER)).sum();
    misfit + Feature::ALL.iter().map(|&feature| ridge(feature) * weights[feature].powi(2)).sum::<f64>()
}

fn normal_equations(samples: &[&Sample], weights: &Weights) -> (Matrix, Amounts) {
    let mut curvature = Matrix::default();
    let mut downhill = Feature::ALL.map(|feature| -ridge(feature) * weights[feature]);
    for (index, feature) in Feature::ALL.into_iter().enumerate() {
        curvature[index][index] = ridge(feature);
    }
    for sample in samples {
        let (predicted, slopes) = sample.linearised(weights);
        let error = measured(sample) - predicted;
        let trust = OUTLIER / error.hypot(OUTLIER);
        for ((row, downhill), slope) in curvature.iter_mut().zip(&mut downhill).zip(slopes) {
            *downhill += trust * slope * error;
            row.iter_mut().zip(slopes).for_each(|(cell, other)| *cell += trust * slope * other);
        }
    }
    (curvature, downhill)
}

/// Solves `(matrix + damping I) x = right` by elimination. The matrix is positive definite, so needs no pivoting.
fn solve(mut matrix: Matrix, damping: f64, mut right: Amounts) -> Amounts {
    for column in 0..Feature::COUNT {
        matrix[column][column] += damping;
        let pivot_row = matrix[column];
        for row in column + 1..Feature::COUNT {
            let ratio = matrix[row][column] / pivot_row[column];
            matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= ratio * above);
            right[row] -= ratio * right[column];
        }
    }
    for row in (0..Feature::COUNT).rev() {
        right[row] = (right[row] - dot(&matrix[row][row + 1..], &right[row + 1..])) / matrix[row][row];
    }
    right
}

#[cfg(test)]
mod tests {
    use math24_core::math::{Cards, Rank};

    use super::*;
    use crate::score::median;

    #[test]
    fn times_made_by_known_weights_are_predicted_for_unseen_hands() {
        let mut samples: Vec<_> = Cards::all(Rank::TEN).filter_map(|cards| Sample::new(cards, 24, 0.0)).collect();
        for sample in &mut samples {
            sample.seconds = sample.predict(Weights::fitted()).seconds();
        }
        let weights = fit(&samples.iter().step_by(2).collect::<Vec<_>>());
        let unseen = samples.iter().skip(1).step_by(2);
        let error = median(unseen.map(|sample| (sample.predict(&weights).seconds() / sample.seconds - 1.0).abs()));
        assert!(error < 0.01, "{error}");
    }
}
