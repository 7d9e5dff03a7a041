package main

import (
	"fmt"
	"os"
	"strconv"
)

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	prime := n > 1
	for d := 2; prime && d*d <= n; d++ {
		prime = n%d != 0
	}
	fmt.Println(prime)
}
