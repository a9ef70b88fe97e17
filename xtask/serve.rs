//! Serving the site to this machine alone.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(site: &Path) -> Result<()> {
    // Saves belong to an address, so the port stays the same if it can.
    let server =
        Server::http("127.0.0.1:8407").or_else(|_| Server::http("127.0.0.1:0")).map_err(|error| anyhow!(error))?;
    println!("Play at http://{}/ and end with Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        // Only what the folder lists, so no address leads out of it.
        let file = fs::read_dir(site)?.flatten().find(|file| file.file_name() == name);
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            Some("png") => "image/png",
            _ => "application/json",
        };
        let header = Header::from_bytes("Content-Type", kind).expect("it is plain ASCII");
        let response = match file.map(|file| fs::read(file.path())) {
            Some(Ok(bytes)) => Response::from_data(bytes).with_header(header),
            _ => Response::from_data([]).with_status_code(404),
        };
        // A browser may well hang up.
        request.respond(response).ok();
    }
    Ok(())
}
