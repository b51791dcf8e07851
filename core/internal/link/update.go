package link

import "context"

// Update returns the program after a change. It links the changed files, and
// then those that read something that now stands for something else.
func (p *Program) Update(ctx context.Context, change Change) (*Program, error) {
	panic("not linked yet")
}
