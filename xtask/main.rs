//! `cargo xtask web [--serve]` builds the site into `target/web`, and can serve it on this machine.

mod serve;
mod site;

use std::env;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let serves = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["web"] => false,
        ["web", "--serve"] => true,
        _ => bail!("usage: cargo xtask web [--serve]"),
    };
    let site = site::build()?;
    println!("The site is in {}", site.display());
    if serves { serve::serve(&site) } else { Ok(()) }
}
