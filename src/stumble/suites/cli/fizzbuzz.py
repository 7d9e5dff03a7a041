import sys

for number in range(1, int(sys.argv[1]) + 1):
    word = ("Fizz" if number % 3 == 0 else "") + ("Buzz" if number % 5 == 0 else "")
    print(word or number)
