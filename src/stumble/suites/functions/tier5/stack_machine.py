import re


def execute(word: str, stack: list[int]) -> None:
    match word:
        case "add":
            stack.append(stack.pop() + stack.pop())
        case "sub":
            stack.append(-stack.pop() + stack.pop())
        case "mul":
            stack.append(stack.pop() * stack.pop())
        case "dup":
            stack.append(stack[-1])
        case "swap":
            stack.extend([stack.pop(), stack.pop()])
        case "emit":
            print(stack.pop())
        case _ if re.fullmatch("[0-9]{1,9}", word):
            stack.append(int(word))
        case _:
            raise ValueError(f"unknown word {word}")


def stack_machine(program: str) -> list[int]:
    stack: list[int] = []
    for word in program.split():
        execute(word, stack)
    return stack
