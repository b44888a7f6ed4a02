//! The rows of `generate`, a page at a time.

use std::ops::RangeInclusive;
use std::str::FromStr;

use math24_core::study::Split;
use math24_core::study::dataset::{Dataset, Recipe, read_range};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{Object, RuleArguments, natural, printed, share, side, unexpected};

/// Few enough that Ctrl+C is heard soon, with six numbers too.
const ROWS_ON_A_PAGE: usize = 128;

/// The arguments of `math24.generate`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Arguments<'py> {
    count: Object<'py>,
    size: Object<'py>,
    numbers: Object<'py>,
    target: Object<'py>,
    hardness: Option<Object<'py>>,
    unsolvable: Object<'py>,
    split: Object<'py>,
    test_share: Object<'py>,
    split_seed: Object<'py>,
    seed: Object<'py>,
    rules: RuleArguments<'py>,
}

#[pyclass(module = "math24._native")]
pub struct Generation(Dataset);

#[pymethods]
impl Generation {
    #[new]
    fn new(recipe: Arguments) -> PyResult<Generation> {
        Dataset::new(recipe.read()?).map(Generation).map_err(|cause| PyValueError::new_err(cause.to_string()))
    }

    /// A JSON array; `None` past the last page.
    fn page(&mut self, py: Python) -> Option<String> {
        py.detach(|| self.0.json_page(ROWS_ON_A_PAGE))
    }

    fn shortfall(&self) -> Option<String> {
        self.0.shortfall()
    }
}

impl Arguments<'_> {
    fn read(&self) -> PyResult<Recipe> {
        Ok(Recipe {
            count: natural("count", &self.count)?,
            sizes: span("size", &self.size)?,
            numbers: span("numbers", &self.numbers)?,
            targets: span("target", &self.target)?,
            hardness: self.hardness.as_ref().map_or(Ok(0.0..=f64::INFINITY), |given| span("hardness", given))?,
            unsolvable: share("unsolvable", &self.unsolvable)?,
            rules: self.rules.read()?,
            split: Split {
                test_share: share("test_share", &self.test_share)?,
                seed: natural("split_seed", &self.split_seed)?,
                only: side(&self.split)?,
            },
            seed: natural("seed", &self.seed)?,
        })
    }
}

fn span<T: FromStr>(name: &str, given: &Object) -> PyResult<RangeInclusive<T>> {
    read_range(&printed(given)?).map_err(|_| unexpected(name, "a number, or a span such as '3-5' or (3, 5)", given))
}
