//! Compiles the window's `.slint` files.

use std::thread;

use slint_build::CompilerConfiguration;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The compiler recurses deeper than the main thread's stack allows on Windows.
    let compiler = thread::Builder::new().stack_size(32 << 20).spawn(|| {
        let config =
            CompilerConfiguration::new().with_style("fluent".into()).with_debug_info(cfg!(feature = "debug-info"));
        slint_build::compile_with_config("app.slint", config).map_err(|error| error.to_string())
    })?;
    Ok(compiler.join().map_err(|_| "the Slint compiler panicked")??)
}
