package mcp

import (
	"context"
	"io"
)

// Pipe returns a link to a server in this process.
func Pipe(ctx context.Context, serve func(context.Context, io.Reader, io.Writer) error) Link {
	serverIn, requests := io.Pipe()
	answers, serverOut := io.Pipe()
	go func() {
		serverOut.CloseWithError(serve(ctx, serverIn, serverOut))
		serverIn.Close()
	}()
	return pipe{answers, requests}
}

type pipe struct {
	*io.PipeReader
	*io.PipeWriter
}

func (p pipe) CloseWrite() error { return p.PipeWriter.Close() }

func (p pipe) Close() error {
	p.PipeWriter.Close()
	return p.PipeReader.Close()
}
