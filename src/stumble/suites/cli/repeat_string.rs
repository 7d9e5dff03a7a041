fn main() {
    let text = std::env::args().nth(1).unwrap();
    let count: usize = std::env::args().nth(2).unwrap().parse().unwrap();
    println!("{}", text.repeat(count));
}
