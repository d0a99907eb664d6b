// Command docs prints the tables that end the page of problem codes. Its tests check the generated pages.
package main

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func main() {
	for _, topic := range report.Topics {
		fmt.Printf("\n## %s\n\n| Code | Meaning |\n|---|---|\n", topic.Title)
		for _, code := range topic.Codes {
			fmt.Printf("| `%s` | %s |\n", code, topic.Meanings[code])
		}
	}
}
