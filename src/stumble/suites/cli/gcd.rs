fn main() {
    let mut a: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut b: u64 = std::env::args().nth(2).unwrap().parse().unwrap();
    while b != 0 {
        (a, b) = (b, a % b);
    }
    println!("{a}");
}
