fn main() {
    // The pages are embedded by a macro, whose inputs cargo cannot see.
    println!("cargo::rerun-if-changed=web/public");
}
