package links

import (
	"fmt"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
)

func (row *referenceRow) String() string {
	return fmt.Sprint(row.from, " ", row.at, " ", row.name, " ", row.to)
}

func (row *selectorRow) String() string { return fmt.Sprint(row.from, " ", row.at, " ", row.field) }

func (row *producerRow) String() string {
	return fmt.Sprint(row.from, " ", row.at, " creates ", row.creates, " ", row.name(&object{}, unknown).Path)
}

// Rows names every row of the tables of references, selectors and producers.
func Rows() (rows []string) {
	for _, row := range slices.Concat(podReferences, volumeReferences, objectReferences) {
		rows = append(rows, row.String())
	}
	for _, row := range selectorRows {
		rows = append(rows, row.String())
	}
	for _, row := range producers {
		rows = append(rows, row.String())
	}
	return rows
}

// RowsUsedBy names the rows by which a reference or selector of the objects finds its target.
func RowsUsedBy(objects []*manifest.Object) (rows []string) {
	g := resolve(objects, Options{})
	for _, r := range g.references {
		for t := range itemsOf(r.targets.sure) {
			if rows = append(rows, r.row.String()); t.producer != nil {
				rows = append(rows, t.producer.String())
			}
		}
	}
	for _, s := range g.selections {
		if len(s.matches.sure) > 0 {
			rows = append(rows, s.row.String())
		}
	}
	return rows
}
