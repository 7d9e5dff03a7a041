fn main() {
    let n: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}", if n % 2 == 0 { "even" } else { "odd" });
}
