package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	count := 0
	for _, c := range os.Args[1] {
		if strings.ContainsRune("aeiouAEIOU", c) {
			count++
		}
	}
	fmt.Println(count)
}
