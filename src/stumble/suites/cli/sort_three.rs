fn main() {
    let args = std::env::args().skip(1);
    let mut numbers: Vec<u64> = args.map(|arg| arg.parse().unwrap()).collect();
    numbers.sort();
    println!("{} {} {}", numbers[0], numbers[1], numbers[2]);
}
