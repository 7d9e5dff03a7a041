fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sum: u64 = text.lines().map(|line| line.parse::<u64>().unwrap()).sum();
    println!("{sum}");
}
