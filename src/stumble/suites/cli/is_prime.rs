fn main() {
    let n: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let prime = n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0);
    println!("{prime}");
}
