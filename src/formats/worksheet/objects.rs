//! The numbered objects of a PDF file.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Ref, Settings, Stream};

pub struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Objects {
        Objects { pdf: Pdf::with_settings(Settings { pretty: false }), next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds the bytes compressed, with whatever else `describe` says of them.
    pub fn stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream<'_>)) -> Ref {
        let (id, mut encoder) = (self.reserve(), ZlibEncoder::new(Vec::new(), Compression::default()));
        let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any bytes");
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }
}
