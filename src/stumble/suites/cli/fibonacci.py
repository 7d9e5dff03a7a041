import sys

current, following = 0, 1
for _ in range(int(sys.argv[1])):
    current, following = following, current + following
print(current)
