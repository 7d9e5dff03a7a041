fn main() {
    let n: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let (current, _) = (0..n).fold((0u64, 1u64), |(a, b), _| (b, a + b));
    println!("{current}");
}
