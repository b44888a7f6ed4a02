//! `class`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};

use super::{Context, Status, class_mark, terminal};
use crate::formats::plain_text;
use crate::i18n::msg;
use crate::records::class::spelling;
use crate::records::{Class, ClassId, ClassList, ClassMember, ListChange, PupilId};
use crate::store::files::Source;
use crate::store::log::one_line;

/// Keep a teacher's classes
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make or update a class from a list of pupils. Nobody is removed
    Add {
        name: String,
        /// Text, CSV or a workbook, with a name on each line and perhaps a number; - is standard input
        file: PathBuf,
        /// A known number with a new name is the same child, who keeps her results
        #[arg(long)]
        rename: bool,
    },
    /// Mark a file of answers into a class's term, and rank the papers
    Mark(Box<class_mark::Args>),
    /// List the classes
    List,
}

/// The exact name comes first, since a restore can bring two classes that differ only in capitals.
pub(super) fn named<'a>(classes: &'a [Class], name: &str) -> Option<&'a Class> {
    let exact = classes.iter().find(|class| class.name == name);
    exact.or_else(|| classes.iter().find(|class| spelling(&class.name) == spelling(name)))
}

/// The file may be another class's, or numbered anew, and no child may get another's results.
fn refuse_guesses(class: &Class, change: &ListChange, may_rename: bool) -> anyhow::Result<()> {
    if let Some(pupil) = change.unclear_namesake(class) {
        bail!(
            "nothing was changed: the numbers don't show which {:?} is which; change one of their numbers at a time",
            pupil.name.as_str()
        );
    }
    let renaming = |before: &ClassMember| {
        let after = change.pupils.iter().find(|pupil| pupil.id == before.id)?;
        Some(format!("{} is {:?}, not {:?}", one_line(&before.number), before.name.as_str(), after.name.as_str()))
    };
    ensure!(
        may_rename || change.renamed.is_empty(),
        "nothing was changed: in this class, number {}. If these are the same children, add --rename. \
         Otherwise check the class's name, give a new pupil a new number, or remove the old one in the window",
        Vec::from_iter(change.renamed.iter().filter_map(renaming)).join("; ")
    );
    Ok(())
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        if let Action::Mark(args) = self.action {
            return args.run(context);
        }
        let mut records = context.records(None)?;
        let mut classes = records.classes();
        if let Action::Add { name, file, rename } = self.action {
            ensure!(!name.trim().is_empty(), "a class needs a name");
            let list = ClassList::read(&plain_text(Source::named(&file).open()?)?).map_err(|why| anyhow!("{why}"))?;
            let new_id = || uuid::Uuid::new_v4().simple().to_string();
            let known = named(&classes, &name).cloned();
            let class = known.unwrap_or(Class { id: ClassId(new_id()), name: name.trim().into(), ..Class::default() });
            let change = list.change(&class, || PupilId(new_id()));
            refuse_guesses(&class, &change, rename)?;
            records.set_time(chrono::Utc::now().timestamp_millis());
            records.change_list(&class.id, &change);
            // Last, since a class shows only once it has a name.
            records.name_class(&class.id, &class.name);
            for change in records.take_changes() {
                context.player_db.save(&change)?;
            }
            for (pupils, what) in [(change.missing, "is not in the file, and stays"), (change.renamed, "is renamed")] {
                for pupil in pupils {
                    writeln!(std::io::stderr(), "note: {:?} {what}", pupil.name.as_str()).ok();
                }
            }
            classes = Vec::from_iter(records.class(&class.id));
        }
        terminal::print(|out| {
            for class in &classes {
                writeln!(out, "{}: {}", one_line(&class.name), msg!("classes-pupils", count = class.pupils.len()))?;
            }
            Ok(())
        })?;
        Ok(Status::Done)
    }
}
