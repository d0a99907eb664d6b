package providerid

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type fleet = map[string]string

func TestMatch(t *testing.T) {
	got := Match(
		fleet{"good": "k3s://a", "lost": "k3s://gone", "new": "", "typo": "k3s://B"},
		fleet{"a": "k3s://a", "b": "k3s://b", "spare": "k3s://c", "unset": ""},
	)
	assert.Equal(t, fleet{"good": "a"}, got.Matches)
	assert.Equal(t, []string{"lost", "new", "typo"}, got.UnmatchedMachines)
	assert.Equal(t, []string{"b", "spare", "unset"}, got.UnmatchedNodes)
	require.Len(t, got.Problems, 3)
	assert.Contains(t, got.Problems[0].String(), "Machine/lost at spec.providerID (broken, machine_without_node):\nNo Node has this providerID, or one like it")
	assert.Contains(t, got.Problems[1].String(), "Machine/new at spec.providerID (broken, machine_without_node):\nThe Machine has no providerID")
	assert.Contains(t, got.Problems[2].Message(), `Node "b" (letter_case)`)
}

func TestASpareNodeIsNoProblem(t *testing.T) {
	assert.Empty(t, Match(nil, fleet{"a": "k3s://a", "b": "", "c": ""}).Problems)
}

func TestAnIDHeldTwice(t *testing.T) {
	got := Match(fleet{"m1": "k3s://a", "m2": "k3s://a"}, fleet{"n1": "k3s://a", "n2": "k3s://a"})
	assert.Equal(t, fleet{"m1": "n1", "m2": "n1"}, got.Matches)
	assert.Equal(t, []string{"n2"}, got.UnmatchedNodes)
	require.Len(t, got.Problems, 2)
	assert.Contains(t, got.Problems[0].String(), "Machine/m2 at spec.providerID (broken, duplicate_provider_id):\n"+`Machine "m1" has the same`)
	assert.Contains(t, got.Problems[1].String(), "Node/n2 at spec.providerID (broken, duplicate_provider_id):\n"+`Node "n1" has the same`)
}

func TestTheIndexFindsWhatCompareFinds(t *testing.T) {
	for _, c := range mismatches(t) {
		node := "m" // Nothing but its name can tie an unlike ID to the Machine.
		if c.SameMachine != nil && c.Cause != "different_id" {
			node = "n"
		}
		for _, pair := range [][2]string{{c.A, c.B}, {c.B, c.A}} {
			got := Match(fleet{"m": pair[0]}, fleet{node: pair[1], "decoy": "kwok://decoy"})
			assert.Contains(t, got.Problems.Message(), "("+c.Cause+")", pair)
			if c.Cause != "empty" {
				assert.Contains(t, got.Problems.Message(), Compare(c.A, c.B).Message(), pair)
			}
		}
	}
}

func scaleSets(size int, group string) fleet {
	ids := fleet{}
	for i := range size {
		ids[fmt.Sprint(group, i)] = azure(group, fmt.Sprintf("virtualMachineScaleSets/set-%d/virtualMachines/0", i))
	}
	return ids
}

func TestTheSameMachineBeatsASharedInstanceID(t *testing.T) {
	got := Match(scaleSets(50, "RG"), scaleSets(50, "rg"))
	require.Len(t, got.Problems, 50)
	for _, problem := range got.Problems {
		assert.Contains(t, problem.Message(), fmt.Sprintf(`Node "rg%s" (letter_case)`, problem.Object[len("Machine/RG"):]))
	}
}

func BenchmarkMatch(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		for name, group := range map[string]string{"all": "rg", "none": "other"} {
			machines, nodes := scaleSets(size, group), scaleSets(size, "rg")
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					Match(machines, nodes)
				}
			})
		}
	}
}
