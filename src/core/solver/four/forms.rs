//! The forms of up to four unknown cards `a ≤ b ≤ c ≤ d`, and how they relate.
//!
//! A *form* is an expression up to the order of its terms and factors and up to its sign: there are 5 for two
//! cards, 47 for three and 733 for four. A *way* is one last step that gives a form from two smaller ones.
//! Forms are told apart by their exact value at four sample numbers among which nothing coincides; the tests
//! confirm the counts, and compare every result with brute force.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::math::Op;
use crate::solver::Tier;

pub type FormId = u16;

/// The forms of one to three cards come first, by rising size.
pub const SMALL_FORMS: usize = PAIR_FORMS + 4 * 47;
pub const PAIR_FORMS: usize = 4 + 6 * 5;
pub const ALL_FORMS: usize = SMALL_FORMS + 733;

/// Groups of cards, a bit for each. Ids rise in this order, which makes the lowest id the preferred core.
const GROUPS: [u8; 15] = [1, 2, 4, 8, 3, 5, 9, 6, 10, 12, 7, 11, 13, 14, 15];
const SAMPLES: [i64; 4] = [1009, 3571, 10_937, 30_011];

/// `form = left op right`, signs included.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub form: FormId,
    pub left: FormId,
    pub op: Op,
    pub right: FormId,
}

/// When some part of `form` is worth 0, 1 or -1, deleting that part leaves `rest`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deletion {
    pub form: FormId,
    pub rest: FormId,
}

/// The table as it applies to hands in which certain neighbours are equal.
pub struct Pattern {
    /// For each form, the lowest one that exchanging equal cards turns it into.
    pub twin: Vec<FormId>,
    /// For each form, how many have it as their twin.
    pub twin_counts: Vec<u8>,
    /// One way for each four-card form that is its own twin, apart by operator so that no loop branches on it.
    pub last_steps: [Vec<Way>; 4],
}

pub struct Forms {
    /// How many cards each form holds.
    pub sizes: Vec<u8>,
    /// The first tier that has the operators of some way to each form.
    pub tiers: Vec<Tier>,
    /// By rising form. A form's first way divides last, so it passes through no needless fraction.
    pub ways: Vec<Way>,
    way_ranges: Vec<Range<usize>>,
    /// By the small form that is deleted, by its value (-1, 0 or 1), and by the size (2 to 4) of the form that
    /// it is deleted from.
    pub deletions: Vec<[[Vec<Deletion>; 3]; 3]>,
    /// Bit `i` of the index says that card `i` equals the next.
    pub patterns: [Pattern; 8],
}

pub static FORMS: LazyLock<Forms> = LazyLock::new(Forms::tabulate);

impl Forms {
    pub fn ways_to(&self, form: FormId) -> &[Way] {
        &self.ways[self.way_range(form)]
    }

    /// Where in `ways` those of a form are.
    pub fn way_range(&self, form: FormId) -> Range<usize> {
        self.way_ranges[usize::from(form)].clone()
    }

    fn tabulate() -> Forms {
        let mut catalogue = Catalogue::default();
        let mut ways = catalogue.fill();
        let by_preference = |way: &Way| (way.form, way.op != Op::Div);
        ways.sort_by_key(by_preference);
        let way_ranges = (0..ALL_FORMS as FormId)
            .map(|form| ways.partition_point(|way| way.form < form)..ways.partition_point(|way| way.form <= form))
            .collect::<Vec<_>>();
        let first_ways: Vec<Way> = way_ranges[4..].iter().map(|range| ways[range.start]).collect();
        let exchanges = [0, 1, 2].map(|place| catalogue.exchange(place, &first_ways));
        let mut tiers = vec![Tier::Any; ALL_FORMS];
        tiers[..4].fill(Tier::AddSub);
        for way in &ways {
            let [form, left, right] = [way.form, way.left, way.right].map(usize::from);
            tiers[form] = tiers[form].min(Tier::of_step(way.op, false).max(tiers[left]).max(tiers[right]));
        }
        Forms {
            tiers,
            deletions: catalogue.deletions(&ways),
            patterns: std::array::from_fn(|equal| Pattern::new(equal, &exchanges, &first_ways)),
            sizes: catalogue.sizes,
            ways,
            way_ranges,
        }
    }
}

impl Pattern {
    fn new(equal: usize, exchanges: &[Vec<FormId>; 3], first_ways: &[Way]) -> Pattern {
        let mut twin: Vec<FormId> = (0..ALL_FORMS as FormId).collect();
        // Any order of four cards is at most six exchanges of neighbours away.
        for _ in 0..6 {
            for exchange in (0..3).filter(|place| equal >> place & 1 == 1).map(|place| &exchanges[place]) {
                for (form, &image) in exchange.iter().enumerate() {
                    twin[form] = twin[form].min(twin[usize::from(image)]);
                }
            }
        }
        let needed = first_ways[SMALL_FORMS - 4..].iter().filter(|way| twin[usize::from(way.form)] == way.form);
        let last_steps = Op::ALL.map(|op| needed.clone().filter(|way| way.op == op).copied().collect());
        let mut twin_counts = vec![0; ALL_FORMS];
        twin.iter().for_each(|&lowest| twin_counts[usize::from(lowest)] += 1);
        Pattern { twin, twin_counts, last_steps }
    }
}

/// A form's value at the sample numbers, unreduced. Their weights multiply to under 2^51 (see `fraction`).
#[derive(Clone, Copy)]
struct Sample(i64, i64);

impl Sample {
    fn apply(self, op: Op, right: Sample) -> Sample {
        let (Sample(a, b), Sample(c, d)) = (self, right);
        match op {
            Op::Add => Sample(a * d + c * b, b * d),
            Op::Sub => Sample(a * d - c * b, b * d),
            Op::Mul => Sample(a * c, b * d),
            Op::Div => Sample(a * d, b * c),
        }
    }

    /// No card is used twice, so no factor is ever common to both halves: the pair itself names the form.
    fn name(self) -> (i64, i64) {
        (self.0.abs(), self.1.abs())
    }
}

#[derive(Default)]
struct Catalogue {
    samples: Vec<Sample>,
    sizes: Vec<u8>,
    ids: FxHashMap<(i64, i64), FormId>,
}

impl Catalogue {
    /// Numbers the forms, each with the sign that is positive at the samples, and returns every way.
    fn fill(&mut self) -> Vec<Way> {
        let mut ways = Vec::new();
        let mut forms_of: [Range<FormId>; 16] = Default::default();
        for group in GROUPS {
            let start = self.samples.len() as FormId;
            if group.is_power_of_two() {
                self.add(Sample(SAMPLES[group.trailing_zeros() as usize], 1), group);
            }
            for part in (1..group).filter(|part| part & !group == 0) {
                for left in forms_of[usize::from(part)].clone() {
                    for right in forms_of[usize::from(group ^ part)].clone() {
                        for op in Op::ALL {
                            let sample = self.samples[usize::from(left)].apply(op, self.samples[usize::from(right)]);
                            let mirrored = matches!(op, Op::Add | Op::Mul) && left > right;
                            if sample.0 > 0 && !mirrored {
                                ways.push(Way { form: self.add(sample, group), left, op, right });
                            }
                        }
                    }
                }
            }
            forms_of[usize::from(group)] = start..self.samples.len() as FormId;
        }
        ways
    }

    fn add(&mut self, sample: Sample, group: u8) -> FormId {
        *self.ids.entry(sample.name()).or_insert_with(|| {
            self.samples.push(sample);
            self.sizes.push(group.count_ones() as u8);
            self.samples.len() as FormId - 1
        })
    }

    /// What each form becomes when the card at `place` and the next are exchanged.
    fn exchange(&self, place: usize, first_ways: &[Way]) -> Vec<FormId> {
        let mut samples = self.samples[..4].to_vec();
        samples.swap(place, place + 1);
        for way in first_ways {
            samples.push(samples[usize::from(way.left)].apply(way.op, samples[usize::from(way.right)]));
        }
        samples.iter().map(|sample| self.ids[&sample.name()]).collect()
    }

    /// Any set of terms or factors is an operand in some way of the form, so deleting it is putting 0 or ±1 there.
    fn deletions(&self, ways: &[Way]) -> Vec<[[Vec<Deletion>; 3]; 3]> {
        let mut table = vec![<[[Vec<Deletion>; 3]; 3]>::default(); SMALL_FORMS];
        // For each small form: a part, the value put in its place, and what the form then is.
        let mut inside: Vec<Vec<(FormId, i64, Sample)>> = vec![Vec::new(); SMALL_FORMS];
        let mut found = Vec::new();
        for way in ways {
            for (operand, other, is_left) in [(way.left, way.right, true), (way.right, way.left, false)] {
                let neutral: &[i64] = match way.op {
                    Op::Add | Op::Sub => &[0],
                    Op::Div if is_left => &[],
                    Op::Mul | Op::Div => &[-1, 1],
                };
                let whole_operand = neutral.iter().map(|&value| (operand, value, Sample(value, 1)));
                let other = self.samples[usize::from(other)];
                found.extend(whole_operand.chain(inside[usize::from(operand)].iter().copied()).map(
                    |(part, value, sample)| {
                        (part, value, if is_left { sample.apply(way.op, other) } else { other.apply(way.op, sample) })
                    },
                ));
            }
            let size = usize::from(self.sizes[usize::from(way.form)]);
            for &(part, value, sample) in &found {
                let deletion = Deletion { form: way.form, rest: self.ids[&sample.name()] };
                let list = &mut table[usize::from(part)][(value + 1) as usize][size - 2];
                if list.last() != Some(&deletion) {
                    list.push(deletion);
                }
            }
            if let Some(inside) = inside.get_mut(usize::from(way.form)) {
                inside.extend(&found);
            }
            found.clear();
        }
        table
    }
}
