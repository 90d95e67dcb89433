//! Rebuilds the program when a file that it embeds changes, appears or goes.

fn main() {
    println!("cargo::rerun-if-changed=../../ui");
    println!("cargo::rerun-if-changed=../../fixtures");
}
