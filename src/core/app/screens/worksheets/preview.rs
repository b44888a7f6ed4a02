//! The page that is shown beside the choices.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::app::{Context, Task};
use crate::i18n::{Message, msg};
use crate::math::TargetsError;
use crate::play::Note;
use crate::worksheet::{Preview, Worksheet};

const DRAWING: &str = "drawing";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PreviewView {
    #[serde(serialize_with = "as_text")]
    pub svg: Arc<str>,
    /// From 0.
    pub page: usize,
    /// With none, there is no picture.
    pub pages: usize,
    /// How many papers and pages the choices make.
    pub extent: Message,
    pub trouble: Note,
}

fn as_text<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

#[derive(Default)]
pub(super) struct Previewer {
    /// The one that is wanted.
    pub page: usize,
    asked: Option<(Worksheet, usize)>,
    shown: PreviewView,
}

impl Previewer {
    /// One page is drawn at a time, so that typing piles up no work. Call this again after each reply.
    pub fn follow(&mut self, worksheet: Result<Worksheet, TargetsError>, context: &mut Context) {
        match worksheet {
            Err(error) => {
                context.cancel(DRAWING);
                self.asked = None;
                self.shown = PreviewView { trouble: Note::warning(&error), ..PreviewView::default() };
            }
            Ok(_) if context.is_waiting(DRAWING) => {}
            Ok(worksheet) => {
                let wanted = (worksheet, self.page);
                if self.asked.as_ref() != Some(&wanted) {
                    context.ask(DRAWING, Task::Preview(Box::new(wanted.0.clone()), self.page));
                    self.asked = Some(wanted);
                }
            }
        }
    }

    pub fn hear(&mut self, drawn: Result<Box<Preview>, Message>) {
        self.shown = match drawn.map(|preview| *preview) {
            Ok(Preview { svg, page, pages: made }) => {
                let (papers, pages) = (made.papers.len(), made.sheets.saturating_add(made.key));
                let extent = match papers {
                    1 => msg!("worksheets-one-paper", pages),
                    _ => msg!("worksheets-many-papers", papers, pages),
                };
                let trouble = made.warning().map(|warning| Note::warning(&warning)).unwrap_or_default();
                PreviewView { svg: svg.into(), page, pages, extent, trouble }
            }
            Err(cause) => PreviewView { trouble: Note::warning(&cause), ..PreviewView::default() },
        };
    }

    pub fn view(&self) -> PreviewView {
        self.shown.clone()
    }
}
