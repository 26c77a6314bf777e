//! The build script. The site builder can only split a module that has kept its relocations.

fn main() {
    println!("cargo::rerun-if-changed=tools/link.rs");
    let is_set = |name, value| std::env::var(name).is_ok_and(|found| found == value);
    if is_set("CARGO_CFG_TARGET_ARCH", "wasm32") && is_set("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
