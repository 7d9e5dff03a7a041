import math
import sys

print(math.gcd(int(sys.argv[1]), int(sys.argv[2])))
