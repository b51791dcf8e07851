package contract

import (
	"strings"

	"github.com/bufbuild/protocompile/parser"
	"github.com/bufbuild/protocompile/reporter"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/trace/trace/core/internal/nested"
	"github.com/trace/trace/core/service/internal/document"
)

type protoReader struct {
	*Contract
	shapes map[string]*Shape
	// messages holds the descriptors whose fields are read once all types have names.
	messages map[*Shape]*descriptorpb.DescriptorProto
}

// readProtobuf parses and does not link, so the files that it imports need not be there.
func readProtobuf(file, text string) (*Contract, []Problem) {
	if err := nested.Check([]byte(text)); err != nil {
		return nil, []Problem{{Path: file, Line: 1, Message: err.Error()}}
	}
	const name = "proto"
	handler := reporter.NewHandler(nil)
	tree, err := parser.Parse(name, strings.NewReader(text), handler)
	var parsed parser.Result
	if err == nil {
		parsed, err = parser.ResultFromAST(tree, false, handler)
	}
	if err != nil {
		return nil, []Problem{document.Explain(file, err, name+":")}
	}
	top := parsed.FileDescriptorProto()
	r := &protoReader{&Contract{Path: file, Type: GRPC, Title: top.GetPackage()}, map[string]*Shape{}, map[*Shape]*descriptorpb.DescriptorProto{}}
	r.declare(r.Title, top.GetMessageType(), top.GetEnumType())
	for shape, message := range r.messages {
		for _, f := range message.GetField() {
			shape.Fields = append(shape.Fields, r.field(shape.Name, f))
		}
	}
	for _, service := range top.GetService() {
		for _, m := range service.GetMethod() {
			op := Operation{
				Method: RPC, Path: qualify(r.Title, service.GetName()) + "/" + m.GetName(), Line: tree.NodeInfo(parsed.MethodNode(m)).Start().Line,
				Input:  r.value(r.Title, labelIf(m.GetClientStreaming(), "stream "), m.GetInputType()),
				Output: r.value(r.Title, labelIf(m.GetServerStreaming(), "stream "), m.GetOutputType()),
			}
			for _, option := range m.GetOptions().GetUninterpretedOption() {
				op.Deprecated = op.Deprecated || option.GetName()[0].GetNamePart() == "deprecated" && option.GetIdentifierValue() == "true"
			}
			r.Operations = append(r.Operations, op)
		}
	}
	return r.Contract, nil
}

func qualify(scope, name string) string { return strings.TrimPrefix(scope+"."+name, ".") }

// declare names the types of a scope. A map is a repeated message of a key and a value, as it is on the wire.
func (r *protoReader) declare(scope string, messages []*descriptorpb.DescriptorProto, enums []*descriptorpb.EnumDescriptorProto) {
	add := func(name string) *Shape {
		shape := &Shape{Name: qualify(scope, name), flows: toServer | toClient}
		r.shapes[shape.Name], r.Shapes = shape, append(r.Shapes, shape)
		return shape
	}
	for _, message := range messages {
		shape := add(message.GetName())
		r.messages[shape] = message
		r.declare(shape.Name, message.GetNestedType(), message.GetEnumType())
	}
	for _, enum := range enums {
		shape := add(enum.GetName())
		shape.IsEnum = true
		for _, value := range enum.GetValue() {
			shape.Fields = append(shape.Fields, Field{Name: value.GetName(), Number: int(value.GetNumber())})
		}
	}
}

func (r *protoReader) field(scope string, f *descriptorpb.FieldDescriptorProto) Field {
	typeName := f.GetTypeName()
	if typeName == "" {
		typeName = strings.ToLower(strings.TrimPrefix(descriptorpb.FieldDescriptorProto_Type_name[int32(f.GetType())], "TYPE_"))
	}
	field := r.value(scope, labelIf(f.GetLabel() == descriptorpb.FieldDescriptorProto_LABEL_REPEATED, "repeated "), typeName)
	field.Name, field.Number, field.Required = f.GetName(), int(f.GetNumber()), f.GetLabel() == descriptorpb.FieldDescriptorProto_LABEL_REQUIRED
	return field
}

// value returns a field of a type, which is looked for from the innermost scope outwards.
func (r *protoReader) value(scope, label, typeName string) Field {
	name, isFull := strings.CutPrefix(typeName, ".")
	if isFull {
		scope = ""
	}
	for scope != "" && r.shapes[qualify(scope, name)] == nil {
		scope = scope[:max(strings.LastIndexByte(scope, '.'), 0)]
	}
	name = qualify(scope, name)
	return Field{Type: label + strings.TrimPrefix(name, r.Title+"."), Shape: r.shapes[name]}
}

func labelIf(is bool, label string) string {
	if is {
		return label
	}
	return ""
}
