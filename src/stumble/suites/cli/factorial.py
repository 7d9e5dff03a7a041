import math
import sys

print(math.factorial(int(sys.argv[1])))
