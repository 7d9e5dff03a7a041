fn main() {
    let text = std::env::args().nth(1).unwrap_or("(nothing)".into());
    println!("{text}");
}
