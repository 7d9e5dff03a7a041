import math
import sys

number = int(sys.argv[1])
prime = number > 1 and all(number % divisor for divisor in range(2, math.isqrt(number) + 1))
print("true" if prime else "false")
