fn main() {
    let text = std::env::args().nth(1).unwrap();
    let count = text.chars().filter(|&c| "aeiouAEIOU".contains(c)).count();
    println!("{count}");
}
