//! The rows of `export`, a page at a time.

use std::ops::RangeInclusive;

use math24_core::math::{HouseRules, Rank, Size, Target, Targets};
use math24_core::puzzle::Preset;
use math24_core::solver::{Level, Technique, Why};
use math24_core::study::{Need, Query, Solvability, Split};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{
    self, Object, RuleArguments, card, flag, integer, natural, one_of, printed, refused, share, side, unexpected,
};

const NEEDS: [(&str, Need); 3] =
    [("multiplication", Need::Multiplication), ("division", Need::Division), ("fraction", Need::Fraction)];

/// The arguments of `math24.puzzles`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Filters<'py> {
    target: Option<Object<'py>>,
    level: Option<Object<'py>>,
    solutions: Option<Object<'py>>,
    with_cards: Option<Object<'py>>,
    needs: Option<Object<'py>>,
    why: Option<Object<'py>>,
    technique: Option<Object<'py>>,
    unsolvable: Object<'py>,
    split: Option<Object<'py>>,
    test_share: Object<'py>,
    seed: Object<'py>,
    preset: Option<Object<'py>>,
    size: Option<Object<'py>>,
    max_card: Option<Object<'py>>,
    rules: RuleArguments<'py>,
}

#[pyfunction]
pub fn check_filters(filters: Filters) -> PyResult<()> {
    filters.query().map(drop)
}

/// A JSON array; `None` past the last page.
#[pyfunction]
pub fn page(py: Python, filters: Filters, number: usize) -> PyResult<Option<String>> {
    let query = filters.query()?;
    Ok(py.detach(|| query.json_page(number)))
}

impl Filters<'_> {
    fn query(&self) -> PyResult<Query> {
        let mut query = Query {
            solvability: if flag("unsolvable", &self.unsolvable)? {
                Solvability::Either
            } else {
                Solvability::Solvable
            },
            levels: each("level", &self.level, |level| one_of("level", level, &Level::ALL, Level::name))?,
            solutions: optional(&self.solutions, counts)?,
            with: each("with_cards", &self.with_cards, |given| rank("with_cards", given))?,
            needs: optional(&self.needs, |need| Ok(one_of("needs", need, &NEEDS, |(name, _)| name)?.1))?,
            kinds: each("why", &self.why, |why| one_of("why", why, &Why::ALL, Why::name))?,
            techniques: each("technique", &self.technique, |given| {
                one_of("technique", given, &Technique::ALL, Technique::code)
            })?,
            split: optional(&self.split, |sides| self.split(sides))?,
            ..Query::new(self.house()?)
        };
        if self.target.is_some() {
            query.targets = each("target", &self.target, targets)?.concat();
        }
        Ok(query)
    }

    fn house(&self) -> PyResult<HouseRules> {
        let preset = optional(&self.preset, |preset| one_of("preset", preset, &Preset::ALL, Preset::name))?;
        let base = preset.map_or(HouseRules { targets: Targets::STORED, ..HouseRules::CLASSIC }, Preset::house);
        let size = optional(&self.size, |given| {
            let size = integer(given).and_then(|size| Size::new(size.try_into().ok()?));
            size.ok_or_else(|| unexpected("size", "3, 4 or 5", given))
        })?;
        let max_card = optional(&self.max_card, |given| rank("max_card", given))?.unwrap_or(base.max_card);
        Ok(HouseRules { size: size.unwrap_or(base.size), max_card, rules: self.rules.over(base.rules)?, ..base })
    }

    fn split(&self, sides: &Object) -> PyResult<Split> {
        Ok(Split {
            test_share: share("test_share", &self.test_share)?,
            seed: natural("seed", &self.seed)?,
            only: side(sides)?,
        })
    }
}

fn optional<T>(given: &Option<Object>, read: impl FnOnce(&Object) -> PyResult<T>) -> PyResult<Option<T>> {
    given.as_ref().map(read).transpose()
}

/// Reads one item, a list of them, or a text with commas or spaces between them.
fn each<T>(name: &str, given: &Option<Object>, read: impl Fn(&Object) -> PyResult<T>) -> PyResult<Vec<T>> {
    let Some(given) = given else { return Ok(Vec::new()) };
    if given.is_instance_of::<PyString>() {
        let text = printed(given)?;
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(|word| read(&PyString::new(given.py(), word))).collect()
    } else if given.try_iter().is_ok() {
        arguments::items(name, given, Targets::MAX_COUNT)?.iter().map(read).collect()
    } else {
        Ok(vec![read(given)?])
    }
}

fn rank(name: &str, given: &Object) -> PyResult<Rank> {
    Rank::new(card(name, given)?).ok_or_else(|| unexpected(name, "a card from 1 to 13", given))
}

fn targets(given: &Object) -> PyResult<Vec<Target>> {
    if !given.is_instance_of::<PyString>() {
        return Ok(vec![arguments::target(given)?]);
    }
    Ok(printed(given)?.parse::<Targets>().map_err(|cause| refused("target", cause))?.iter().collect())
}

fn counts(given: &Object) -> PyResult<RangeInclusive<u32>> {
    Query::read_counts(&printed(given)?).map_err(|cause| refused("solutions", cause))
}
