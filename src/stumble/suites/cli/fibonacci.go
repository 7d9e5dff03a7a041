package main

import (
	"fmt"
	"os"
	"strconv"
)

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	current, next := 0, 1
	for i := 0; i < n; i++ {
		current, next = next, current+next
	}
	fmt.Println(current)
}
