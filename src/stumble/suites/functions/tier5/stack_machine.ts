function pop(stack: number[]): number {
  const top = stack.pop();
  if (top === undefined) throw new Error("the stack is empty");
  return top;
}

function execute(word: string, stack: number[]): void {
  if (/^\d{1,9}$/.test(word)) stack.push(Number(word));
  else if (word === "add") stack.push(pop(stack) + pop(stack));
  else if (word === "sub") stack.push(-pop(stack) + pop(stack));
  else if (word === "mul") stack.push(pop(stack) * pop(stack));
  else if (word === "swap") stack.push(pop(stack), pop(stack));
  else if (word === "emit") console.log(`${pop(stack)}`);
  else if (word === "dup") {
    const top = pop(stack);
    stack.push(top, top);
  } else throw new Error(`unknown word ${word}`);
}

export function stack_machine(program: string): number[] {
  const stack: number[] = [];
  for (const word of program.match(/\S+/g) ?? []) execute(word, stack);
  return stack;
}
