package tool

import "context"

// An Inquiry lets a tool put a question to the person behind a client that can show one (SEP-2322).
// The client then repeats the call, with the reply.
type Inquiry struct {
	// Tool is the name that the client called. A tool within a batch cannot ask.
	Tool string
	// State is the tool's own: it sets it with its Question, and gets it back with the reply.
	State    string
	Question string
	// Replied is set on the repeated call. Reply is empty if the person declined.
	Replied bool
	Reply   string
}

type inquiryKey struct{}

// WithInquiry returns the context for a call that may ask.
func WithInquiry(ctx context.Context, i *Inquiry) context.Context {
	return context.WithValue(ctx, inquiryKey{}, i)
}

// InquiryOf returns that of a call of the named tool, or nil if it cannot ask.
func InquiryOf(ctx context.Context, name string) *Inquiry {
	if i, _ := ctx.Value(inquiryKey{}).(*Inquiry); i != nil && i.Tool == name {
		return i
	}
	return nil
}
