//! Rebuilds the crate when a built-in pack or mind changes, which `include_dir!` does not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=../packs");
    println!("cargo::rerun-if-changed=../minds");
}
