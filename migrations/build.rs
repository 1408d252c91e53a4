fn main() {
    // `migrate!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=sqlite");
    println!("cargo::rerun-if-changed=postgres");
}
