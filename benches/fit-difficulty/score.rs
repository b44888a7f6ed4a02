//! Statistics that judge a fit.

/// Spearman's rank correlation, with tied values sharing their mean rank.
pub fn spearman(first: &[f64], second: &[f64]) -> f64 {
    let (first, second) = (centred_ranks(first), centred_ranks(second));
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

pub fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = ascending(values.iter().copied());
    let rank = |value: &f64| {
        let (below, up_to) = (sorted.partition_point(|x| x < value), sorted.partition_point(|x| x <= value));
        ((below + up_to) as f64 - sorted.len() as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

/// Not a number when there are no values.
pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = ascending(values);
    match sorted.len() {
        0 => f64::NAN,
        count => sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
    }
}

fn ascending(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spearman_goes_by_rank_and_shares_ties() {
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[900.0, 5.0, 4.0]), -1.0);
        let tied = spearman(&[1.0, 2.0, 2.0, 3.0], &[1.0, 2.0, 3.0, 4.0]);
        assert!((tied - 0.9_f64.sqrt()).abs() < 1e-12, "{tied}");
    }

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        assert_eq!(median([9.0, 1.0, 4.0, 2.0].into_iter()), 3.0);
        assert_eq!(median([9.0, 1.0, 4.0].into_iter()), 4.0);
    }
}
