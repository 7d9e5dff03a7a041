package main

import (
	"fmt"
	"os"
	"strconv"
)

func main() {
	a, _ := strconv.Atoi(os.Args[1])
	b, _ := strconv.Atoi(os.Args[2])
	for b != 0 {
		a, b = b, a%b
	}
	fmt.Println(a)
}
