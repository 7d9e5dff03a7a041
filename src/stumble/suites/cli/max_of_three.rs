fn main() {
    let numbers = std::env::args().skip(1).map(|arg| arg.parse::<u64>().unwrap());
    println!("{}", numbers.max().unwrap());
}
