type Posting =
  | { tag: "Deposit"; amount: number }
  | { tag: "Withdrawal"; amount: number }
  | { tag: "Interest"; percent: number };

function post(balance: number, posting: Posting): number {
  const figure = posting.tag === "Interest" ? posting.percent : posting.amount;
  if (figure <= 0) throw new Error("a posting must be positive");
  if (posting.tag !== "Withdrawal") {
    const added = posting.tag === "Interest" ? Math.floor((balance * figure) / 100) : figure;
    console.log(`in ${added} = ${balance + added}`);
    return balance + added;
  }
  if (figure > balance) {
    console.log(`declined ${figure}`);
    return balance;
  }
  console.log(`out ${figure} = ${balance - figure}`);
  return balance - figure;
}

export function run_ledger(opening: number, postings: Posting[]): number {
  return postings.reduce(post, opening);
}
