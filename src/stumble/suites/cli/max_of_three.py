import sys

print(max(int(arg) for arg in sys.argv[1:]))
