package provider

import (
	"bytes"
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/vmihailenco/msgpack/v5"
)

// CallFunction presents a tuple of texts to the framework as a list. The two differ on the wire only in their type,
// and the SDK takes longer to parse a tuple's type, which names every element, than it takes to make the names.
func (s server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for _, argument := range req.Arguments {
		argument.MsgPack = tupleAsList(argument.MsgPack)
	}
	return s.ProviderServer.CallFunction(ctx, req)
}

// tupleAsList takes any argument. A dynamic one is a pair: its type as JSON, and its value.
func tupleAsList(argument []byte) []byte {
	rest := bytes.NewReader(argument)
	decoder := msgpack.NewDecoder(rest)
	if length, err := decoder.DecodeArrayLen(); err != nil || length != 2 {
		return argument
	}
	typ, err := decoder.DecodeBytes()
	if err != nil || string(bytes.ReplaceAll(typ, []byte(`"string",`), nil)) != `["tuple",["string"]]` {
		return argument
	}
	const pairWithListType = "\x92\xc4\x11" + `["list","string"]`
	return slices.Concat([]byte(pairWithListType), argument[len(argument)-rest.Len():])
}
