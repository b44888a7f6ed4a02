//! Compiles the window's `.slint` files, with their translations bundled.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    window::compile()?;
    Ok(())
}

#[cfg(feature = "gui")]
mod window {
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs, io, thread};

    use slint_build::{CompilerConfiguration, DefaultTranslationContext};

    const CHINESE: &str = "ui/lang/zh";
    const HEADER: &str = r#"msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=1; plural=0;\n"
"#;

    pub fn compile() -> Result<(), Box<dyn Error>> {
        let catalogs = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join("lang");
        join_catalog(&catalogs.join("zh/LC_MESSAGES"))?;
        // The compiler recurses deeper than the main thread's stack allows on Windows.
        let compiler = thread::Builder::new().stack_size(32 << 20).spawn(move || {
            let config = CompilerConfiguration::new()
                .with_style("fluent".into())
                .with_bundled_translations(catalogs)
                .with_default_translation_context(DefaultTranslationContext::None)
                // The tests find elements by it.
                .with_debug_info(true);
            slint_build::compile_with_config("ui/app.slint", config).map_err(|error| error.to_string())
        })?;
        Ok(compiler.join().map_err(|_| "the Slint compiler panicked")??)
    }

    /// Each screen has a `.po` file of its own, and Slint wants one for the whole language.
    fn join_catalog(folder: &Path) -> io::Result<()> {
        println!("cargo:rerun-if-changed={CHINESE}");
        let mut parts = fs::read_dir(CHINESE)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        parts.sort();
        let mut catalog = HEADER.to_owned();
        for part in parts {
            catalog += "\n";
            catalog += &fs::read_to_string(part)?;
        }
        fs::create_dir_all(folder)?;
        let path = folder.join("math24.po");
        fs::write(&path, catalog)?;
        // Slint has cargo watch these. Dated now, they would make the next build run this script again.
        backdate(&path)?;
        folder.ancestors().take(3).for_each(|folder| drop(backdate(folder)));
        Ok(())
    }

    fn backdate(path: &Path) -> io::Result<()> {
        let file = fs::File::options().write(true).open(path).or_else(|_| fs::File::open(path))?;
        file.set_modified(fs::metadata("build.rs")?.modified()?)
    }
}
