//! Rebuilds the command when a file in the embedded `ui/` changes, appears or goes.

fn main() {
    println!("cargo::rerun-if-changed=ui");
}
