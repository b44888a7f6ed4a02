//! The model's named weights, and the file that holds them.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::LazyLock;

const FITTED_TEXT: &str = include_str!("../../../../data/difficulty-weights.txt");

macro_rules! features {
    ($($variant:ident $name:literal $meaning:literal,)*) => {
        /// Something that the model gives a weight to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $(#[doc = $meaning] $variant,)*
        }

        impl Feature {
            pub const COUNT: usize = [$($name),*].len();
            pub const ALL: [Feature; Feature::COUNT] = [$(Feature::$variant),*];

            /// Its name in the weights file.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            fn meaning(self) -> &'static str {
                [$($meaning),*][self as usize]
            }
        }
    };
}

features! {
    Subtract "step.subtract" "a subtraction before the last step (an addition costs 0)",
    Multiply "step.multiply" "a multiplication before the last step",
    Divide "step.divide" "a division before the last step",
    LastSubtract "step.last_subtract" "the last step subtracts",
    LastMultiply "step.last_multiply" "the last step multiplies",
    LastDivide "step.last_divide" "the last step divides",
    TwoPairs "step.two_pairs" "each operand is made of two cards",
    ByOne "step.by_one" "multiplying or dividing by 1, in place of the operator's cost",
    Zero "step.zero" "making or using a 0, in place of the operator's cost",
    CancelToOne "step.cancel_to_one" "dividing a value by itself, in place of the operator's cost",
    Fraction "step.fraction" "an operand or the result is a fraction",
    ResultSize "step.result_size" "ln of a result on the way, up to 13",
    SmallOdd "step.small_odd" "a result on the way is odd and at most 13",
    LargeOdd "step.large_odd" "a result on the way is odd and above 13",
    SmallerTerm "step.smaller_term" "ln of the smaller term of a sum (a-b=c is read as b+c=a)",
    Double "step.double" "adding a value to itself",
    AddOne "step.add_one" "adding 1",
    LargeFactor "step.large_factor" "ln of a product's larger factor over 13, if above (a/b=c is read as b*c=a, and 20 as 2)",
    SpentFactor "step.spent_factor" "each factor of the target that is used up in combining two cards",
    JoinedFactors "step.joined_factors" "multiplying or dividing two factors of the target, before the last step",
    Aces "hand.aces" "each ace, which leaves less to try",
    TemptingFactors "hand.tempting_factors" "ln of 1 + the ways in which two cards make a factor of the target",
    AddsUp "hand.adds_up" "the cards add up to the target",
    Base "curve.base" "ln of the search time, before the other terms",
    Slope "curve.slope" "growth of that with the puzzle's cost",
    Bend "curve.bend" "the cost around which the growth quickens",
    ExtraSlope "curve.extra_slope" "further growth beyond the bend",
    Ceiling "curve.ceiling" "ln of the search time at which the curve levels off",
}

/// A number for each feature.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weights(pub [f64; Feature::COUNT]);

/// Why a text is not a weights file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("line {0} is not the name of a feature and a number")]
    BadLine(usize),
    #[error("{} must have exactly one weight", .0.name())]
    NotOnce(Feature),
}

impl Weights {
    /// The weights that were fitted to players' times.
    pub fn fitted() -> &'static Weights {
        static FITTED: LazyLock<Weights> =
            LazyLock::new(|| FITTED_TEXT.parse().expect("the compiled-in weights are read by a test"));
        &FITTED
    }
}

impl Index<Feature> for Weights {
    type Output = f64;

    fn index(&self, feature: Feature) -> &f64 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Weights {
    fn index_mut(&mut self, feature: Feature) -> &mut f64 {
        &mut self.0[feature as usize]
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let mut given = [None; Feature::COUNT];
        for (line, number) in text.lines().zip(1..) {
            let entry = line.split('#').next().unwrap_or_default().trim();
            if entry.is_empty() {
                continue;
            }
            let (feature, weight) = read_entry(entry).ok_or(WeightsError::BadLine(number))?;
            if given[feature as usize].replace(weight).is_some() {
                return Err(WeightsError::NotOnce(feature));
            }
        }
        let mut weights = Weights::default();
        for feature in Feature::ALL {
            weights[feature] = given[feature as usize].ok_or(WeightsError::NotOnce(feature))?;
        }
        Ok(weights)
    }
}

fn read_entry(entry: &str) -> Option<(Feature, f64)> {
    let (name, number) = entry.split_once(char::is_whitespace)?;
    let feature = Feature::ALL.into_iter().find(|feature| feature.name() == name)?;
    let weight = number.trim().parse().ok().filter(|weight: &f64| weight.is_finite())?;
    Some((feature, weight))
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for feature in Feature::ALL {
            writeln!(f, "{:<22}{:>7.3}  # {}", feature.name(), self[feature], feature.meaning())?;
        }
        Ok(())
    }
}
