//! Reads arguments. Whatever is wrong with one is a `ValueError` that names it.

use std::borrow::Cow;
use std::fmt::Display;

use math24_core::math::{
    Faces, Hand, HandTextError, MAX_CHECKED, Ops, Rules, State, Target, TypedNumbers, read_card, read_target,
};
use math24_core::study::Side;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyInt, PyList, PyString, PyTuple};

pub type Object<'py> = Bound<'py, PyAny>;

pub fn refused(name: &str, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}: {cause}"))
}

pub fn unexpected(name: &str, expected: &str, given: &Object) -> PyErr {
    refused(name, format!("expected {expected}, not {:.60}", format!("{given:?}")))
}

pub fn printed(given: &Object) -> PyResult<String> {
    Ok(given.str()?.to_string_lossy().into_owned())
}

/// An integer of Python or NumPy. `True` is none, though Python would count it as 1.
pub fn integer(given: &Object) -> Option<i64> {
    given.extract().ok().filter(|_| !given.is_instance_of::<PyBool>())
}

pub fn natural(name: &str, given: &Object) -> PyResult<u64> {
    let natural = given.extract().ok().filter(|_| !given.is_instance_of::<PyBool>());
    natural.ok_or_else(|| unexpected(name, "a whole number from 0", given))
}

/// `True` is none, though Python would count it as all.
pub fn share(name: &str, given: &Object) -> PyResult<f64> {
    let share = given.extract().ok().filter(|share| (0.0..=1.0).contains(share) && !given.is_instance_of::<PyBool>());
    share.ok_or_else(|| unexpected(name, "a number from 0 to 1", given))
}

/// `None` for both.
pub fn side(given: &Object) -> PyResult<Option<Side>> {
    let sides = [("train", Some(Side::Train)), ("test", Some(Side::Test)), ("both", None)];
    Ok(one_of("split", given, &sides, |(name, _)| name)?.1)
}

/// The items of a list, an array or the like, if there are no more than `most`.
pub fn items<'py>(name: &str, given: &Object<'py>, most: usize) -> PyResult<Vec<Object<'py>>> {
    let is_no_list =
        given.is_instance_of::<PyBytes>() || given.is_instance_of::<PyByteArray>() || given.is_instance_of::<PyDict>();
    let items = given.try_iter().ok().filter(|_| !is_no_list).ok_or_else(|| unexpected(name, "a list", given))?;
    let items = items.take(most + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > most { Err(refused(name, format!("there are more than {most}"))) } else { Ok(items) }
}

pub fn one_of<T: Copy>(name: &str, given: &Object, all: &[T], spelling: impl Fn(T) -> &'static str) -> PyResult<T> {
    let text = given.extract::<&str>().ok();
    all.iter().copied().find(|&choice| Some(spelling(choice)) == text).ok_or_else(|| {
        let choices = Vec::from_iter(all.iter().map(|&choice| spelling(choice))).join(", ");
        unexpected(name, &format!("one of {choices}"), given)
    })
}

/// What a model wrote. A lone surrogate becomes U+FFFD, and `None` is empty.
pub fn text<'a>(given: &'a Object) -> PyResult<Cow<'a, str>> {
    match given.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy()),
        Err(_) if given.is_none() => Ok("".into()),
        Err(_) => Err(unexpected("answer", "a str or None", given)),
    }
}

/// A text, or a list of steps.
pub fn answer<'a>(given: &'a Object) -> PyResult<Cow<'a, str>> {
    if !(given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>() || is_array(given)?) {
        return text(given);
    }
    let steps = given.try_iter()?.map(|step| Ok(text(&step?)?.into_owned()));
    Ok(steps.collect::<PyResult<Vec<_>>>()?.join("\n").into())
}

/// NumPy's texts have the attributes of its arrays too.
fn is_array(given: &Object) -> PyResult<bool> {
    Ok(!given.is_instance_of::<PyString>() && given.hasattr("ndim")? && given.len().is_ok())
}

pub fn card(name: &str, given: &Object) -> PyResult<u32> {
    match integer(given).and_then(|number| u32::try_from(number).ok()) {
        Some(number @ ..=Hand::MAX_NUMBER) => Ok(number),
        _ => read_card(printed(given)?.trim()).map_err(|cause| refused(name, cause)),
    }
}

pub fn numbers(given: &Object) -> PyResult<Vec<u32>> {
    if given.is_instance_of::<PyString>() {
        return match printed(given)?.parse() {
            Ok(TypedNumbers { numbers, target: None }) => Ok(numbers.to_vec()),
            Ok(_) => Err(refused("cards", HandTextError::UnwantedTarget)),
            Err(cause) => Err(refused("cards", cause)),
        };
    }
    let items = items("cards", given, MAX_CHECKED)?;
    if items.len() < Hand::MIN_SIZE {
        return Err(refused("cards", HandTextError::CheckedSize(items.len())));
    }
    items.iter().map(|item| card("cards", item)).collect()
}

pub fn target(given: &Object) -> PyResult<Target> {
    let target = match integer(given) {
        Some(number) => Target::new(number),
        None => read_target(&printed(given)?),
    };
    target.map_err(|cause| refused("target", cause))
}

pub fn state(given: &Object) -> PyResult<State> {
    let text = if given.is_instance_of::<PyString>() {
        printed(given)?
    } else {
        items("state", given, Hand::MAX_SIZE)?.iter().map(value).collect::<PyResult<Vec<_>>>()?.join(" ")
    };
    text.parse().map_err(|cause| refused("state", cause))
}

/// One value as the library reads it. A float that is not whole may be rounded, as `8/3` is, and would mislead.
fn value(given: &Object) -> PyResult<String> {
    let is_float = !given.is_instance_of::<PyInt>() && given.hasattr("is_integer")? && !given.hasattr("denominator")?;
    if is_float && !given.call_method0("is_integer")?.is_truthy()? {
        return Err(unexpected("state", "an exact value, such as Fraction(8, 3) or '8/3'", given));
    }
    let text = printed(given)?;
    if text.split([' ', ',']).count() > 1 || text.is_empty() {
        Err(unexpected("state", "one value", given))
    } else {
        Ok(text)
    }
}

/// `True` and `False`, also as 1 and 0. A text such as "no" would count as true, and is refused.
pub fn flag(name: &str, given: &Object) -> PyResult<bool> {
    let number = || integer(given).filter(|number| matches!(number, 0 | 1)).map(|number| number == 1);
    given.extract().ok().or_else(number).ok_or_else(|| unexpected(name, "True or False", given))
}

/// `ops`, `whole`, `faces` and `some`.
#[derive(FromPyObject)]
pub struct RuleArguments<'py>(Object<'py>, Object<'py>, Object<'py>, Object<'py>);

impl RuleArguments<'_> {
    pub fn read(&self) -> PyResult<Rules> {
        self.over(Rules::CLASSIC)
    }

    /// What is `None` or `False` stays as in `base`.
    pub fn over(&self, base: Rules) -> PyResult<Rules> {
        let RuleArguments(ops, whole, faces, some) = self;
        let ops = if ops.is_none() { base.ops } else { one_of("ops", ops, &Ops::ALL, Ops::name)? };
        let is_given = |choice: &Faces| choice.worth().is_some_and(|worth| integer(faces) == Some(worth.into()));
        let chosen = if faces.is_none() { Some(base.faces) } else { Faces::ALL.into_iter().find(is_given) };
        let faces = chosen.ok_or_else(|| unexpected("faces", "10 or 1", faces))?;
        Ok(Rules { ops, whole: flag("whole", whole)? || base.whole, faces, some: flag("some", some)? })
    }
}
