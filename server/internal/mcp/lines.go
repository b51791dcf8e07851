package mcp

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/mark3labs/mcp-go/mcp"
)

// MaxMessage is the size in bytes past which a client's message is refused.
const MaxMessage = 8 << 20

var errTooLong = fmt.Errorf("the message is longer than %d MiB", MaxMessage>>20)

// eachLine visits the lines of in that are not blank, until it ends or visit fails. For one that is too long it gives the error.
func eachLine(in io.Reader, visit func(line []byte, err error) error) error {
	for lines := bufio.NewReaderSize(in, 16<<10); ; {
		line, err := readLine(lines)
		var failure error
		if errors.Is(err, errTooLong) {
			failure, err = visit(nil, err), nil
		} else if len(line) > 0 {
			failure = visit(line, nil)
		}
		if failure != nil || errors.Is(err, io.EOF) {
			return failure
		} else if err != nil {
			return err
		}
	}
}

// readLine returns the next line without the space around it. It skips one that is too long, keeping none of it.
func readLine(r *bufio.Reader) ([]byte, error) {
	var line []byte
	for size := 0; ; {
		piece, err := r.ReadSlice('\n')
		if size += len(piece); size <= MaxMessage {
			line = append(line, piece...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case size > MaxMessage:
			return nil, errTooLong
		default:
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))), err
		}
	}
}

// refusal is the answer to a request that no server saw through.
func refusal(id any, why error) mcp.JSONRPCError {
	code := mcp.INTERNAL_ERROR
	if id == nil {
		code = mcp.INVALID_REQUEST
	}
	return mcp.NewJSONRPCError(mcp.NewRequestId(id), code, why.Error(), nil)
}
