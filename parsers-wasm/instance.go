package parsers

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"time"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// An instance is a running module with its own memory. This file is the Go side
// of engine/module.c, and the only one that follows WASM pointers.
type instance struct {
	module               api.Module
	memory               *memory
	vocabulary           vocabulary
	beginFile, parseFile api.Function
}

func newInstance(m *module, memoryLimit int) (*instance, error) {
	const pageSize = 1 << 16
	memory, err := newMemory(int(m.compiled.ExportedMemories()["memory"].Min())*pageSize, memoryLimit)
	if err != nil {
		return nil, err
	}
	ctx := experimental.WithMemoryAllocator(context.Background(), memory)
	module, err := m.engine.InstantiateModule(ctx, m.compiled, wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize"))
	if err != nil {
		return nil, errors.Join(err, memory.close())
	}
	in := &instance{
		module:    module,
		memory:    memory,
		beginFile: module.ExportedFunction("begin"),
		parseFile: module.ExportedFunction("parse"),
	}
	address, err := call(ctx, module.ExportedFunction("start"), 0)
	if err != nil {
		return nil, errors.Join(err, in.close())
	}
	in.vocabulary = in.readVocabulary(address)
	return in, nil
}

func (in *instance) close() error {
	return errors.Join(in.module.Close(context.Background()), in.memory.close())
}

// parse returns a tree whose records lie in the instance's memory.
func (in *instance) parse(ctx context.Context, src []byte, timeout time.Duration) (*Tree, error) {
	ctx = context.WithValue(ctx, deadlineKey{}, time.Now().Add(timeout))
	address, err := call(ctx, in.beginFile, len(src))
	if err != nil {
		return nil, err
	}
	copy(in.memory.bytes[address:], src)
	if address, err = call(ctx, in.parseFile, 0); err != nil {
		return nil, err
	}
	first, count := in.word(address, 0), in.word(address, 1)
	records := in.memory.bytes[first:][:uintptr(count)*unsafe.Sizeof(record{})]
	return &Tree{
		vocabulary: in.vocabulary,
		records:    unsafe.Slice((*record)(unsafe.Pointer(&records[0])), count),
		source:     src,
		hasErrors:  in.word(address, 2) != 0,
	}, nil
}

// call runs an export that takes at most one argument and returns an address.
func call(ctx context.Context, export api.Function, argument int) (uint32, error) {
	stack := []uint64{uint64(argument)}
	err := export.CallWithStack(ctx, stack)
	var stop stopped
	switch {
	case errors.As(err, &stop):
		return 0, stop.error
	case err != nil:
		return 0, fmt.Errorf("the grammar's code crashed: %w", err)
	}
	return uint32(stack[0]), nil
}

// stopped is the panic with which an import ends a call.
type stopped struct{ error }

// deadlineKey marks the time at which tick stops a parse. context.WithTimeout
// would start a timer for each file.
type deadlineKey struct{}

// tick is called by the module every fraction of a millisecond. wazero's own way
// to stop a call, WithCloseOnContextDone, makes parsing several times slower.
func tick(ctx context.Context, _ []uint64) {
	if err := ctx.Err(); err != nil {
		panic(stopped{err})
	}
	if time.Until(ctx.Value(deadlineKey{}).(time.Time)) < 0 {
		panic(stopped{ErrTimeout})
	}
}

func outOfMemory(context.Context, []uint64) { panic(stopped{ErrMemory}) }

func (in *instance) readVocabulary(address uint32) vocabulary {
	const metadataSize, namedOffset = 3, 1 // of TSSymbolMetadata
	symbolCount, symbolNames, metadata := in.word(address, 0), in.word(address, 1), in.word(address, 2)
	fieldCount, fieldNames := in.word(address, 3), in.word(address, 4)

	v := vocabulary{fields: []string{""}}
	for id := range symbolCount {
		v.kinds = append(v.kinds, in.text(in.word(symbolNames, id)))
		v.named = append(v.named, in.memory.bytes[metadata+id*metadataSize+namedOffset] != 0)
	}
	v.kinds, v.named = append(v.kinds, "ERROR"), append(v.named, true)
	for id := range fieldCount {
		v.fields = append(v.fields, in.text(in.word(fieldNames, id+1)))
	}
	return v
}

// word reads an element of an array of 32-bit values.
func (in *instance) word(array, index uint32) uint32 {
	return binary.LittleEndian.Uint32(in.memory.bytes[array+4*index:])
}

// text copies a C string.
func (in *instance) text(address uint32) string {
	text, _, _ := bytes.Cut(in.memory.bytes[address:], []byte{0})
	return string(text)
}
