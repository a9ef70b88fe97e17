//! Building the site: three programs, the script that loads each, and the static files.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Each program with the glue that follows its bindings.
const PROGRAMS: [(&str, &[&str]); 3] =
    [("page", &["files.js", "jobs.js", "device.js", "start.js"]), ("search", &["worker.js"]), ("gif", &["worker.js"])];

/// Returns the site's folder.
pub fn build() -> Result<PathBuf> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let target = env::var_os("CARGO_TARGET_DIR").map_or(Ok(project.join("target")), std::path::absolute)?;
    compile(&project, &target, &["--example=page"])?;
    // The workers need speed more than smallness. In several pieces, the library is built on every core.
    let [fast, split] =
        ["opt-level=3", "codegen-units=4"].map(|setting| format!("--config=profile.wasm.package.tiltboard.{setting}"));
    compile(&project, &target, &["--example=search", "--example=gif", &fast, &split])?;

    let mut files = BTreeMap::new();
    for (name, glue) in PROGRAMS {
        let program = target.join(TARGET).join("wasm/examples").join(name).with_extension("wasm");
        let mut bound = Bindgen::new()
            .input_path(program)
            .no_modules(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let glue = glue.iter().map(|script| fs::read_to_string(project.join("web/glue").join(script)));
        files
            .insert(format!("{name}.js"), (bound.js().to_owned() + &glue.collect::<Result<String, _>>()?).into_bytes());
        files.insert(format!("{name}.wasm"), bound.wasm_mut().emit_wasm());
    }
    for file in fs::read_dir(project.join("web/static"))? {
        let file = file?;
        files.insert(file.file_name().to_string_lossy().into(), fs::read(file.path())?);
    }

    // Addresses carry it, so that no cache mixes two versions and the service worker sees that there is a new one.
    let version = format!("{:08x}", crc32fast::hash(&Vec::from_iter(files.values().flatten().copied())));
    let site = target.join("web");
    fs::create_dir_all(&site)?;
    for (name, bytes) in files {
        let stamped = String::from_utf8(bytes).map(|text| text.replace("{{version}}", &version));
        fs::write(site.join(name), stamped.map_or_else(|binary| binary.into_bytes(), String::into_bytes))?;
    }
    Ok(site)
}

fn compile(project: &Path, target: &Path, options: &[&str]) -> Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(project).args(["build", "--locked", "--no-default-features", "--features=web", "--profile=wasm"]);
    cargo.args(options).args(["--target", TARGET, "--target-dir"]).arg(target);
    ensure!(cargo.status()?.success(), "the build failed; if the target is missing, run `rustup target add {TARGET}`");
    Ok(())
}
