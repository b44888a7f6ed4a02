//! Builds the game as a static site, and serves it to this computer.

mod bundle;
mod compile;
mod files;
mod index;
mod scripts;
mod server;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

/// Builds Math24 for browsers into target/web, and serves it to this computer.
#[derive(Parser)]
struct Arguments {
    /// Build the site, and don't serve it
    #[arg(long)]
    build_only: bool,
    /// Build in less time, for a larger download
    #[arg(long)]
    quick: bool,
    /// Serve this folder as it is, and build nothing
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["build_only", "quick"])]
    serve: Option<PathBuf>,
    /// A browser keeps separate records for each port. 0 takes any that is free
    #[arg(long, default_value_t = 2425)]
    port: u16,
}

fn main() -> Result<()> {
    let Arguments { build_only, quick, serve, port } = Arguments::parse();
    let site = serve.map_or_else(|| build(if quick { "site-quick" } else { "site" }), Ok)?;
    if build_only { Ok(()) } else { server::serve(&site, port) }
}

fn build(profile: &str) -> Result<PathBuf> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new("."));
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(Ok(project.join("target")), std::path::absolute)?;
    let mut files = files::of_page(&project.join("ui"))?;
    files.extend(compile::core(project, &target, profile)?);
    scripts::strip_all(&mut files);
    index::complete(&mut files, &project.join("data/lang"))?;
    bundle::join_modules(&mut files)?;
    bundle::join_styles(&mut files)?;
    files::inform_service_worker(&mut files)?;
    let site = target.join("web");
    files::write(&files, &site)?;
    let gzipped = files.values().map(|bytes| server::gzip(bytes).map(|it| it.len())).sum::<Result<usize, _>>()?;
    println!("Built {}: {} files, {} kB gzipped", site.display(), files.len(), gzipped.div_ceil(1000));
    Ok(site)
}
