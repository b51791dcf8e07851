package agentdata

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"
	"weak"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// A Memory is the decisions of a project as one call on one checkout sees them.
type Memory struct {
	decision.Memory
	// Branch is the checkout's, if it is on one.
	Branch string

	env     *tool.Env
	code    *code
	codeErr error
}

// MemoryOf returns that of a call's project. It opens nothing.
func MemoryOf(env *tool.Env) *Memory {
	checkout := CheckoutAt(env.Project.Root)
	m := decision.Memory{Store: Of(env.Session).Decisions, Project: checkout.Project, Redactor: env.Session.Redactor()}
	if log := env.Settings.Memory.AuditLog; log.Enabled {
		m.Audit = decision.AuditLog{Folder: cmp.Or(log.Dir, filepath.Join(env.Settings.DataDir, "audit")), KeptDays: log.RetentionDays, Project: env.Project.Root}
	}
	return &Memory{Memory: m, Branch: checkout.Branch, env: env}
}

// SessionMemory is MemoryOf outside a call.
func SessionMemory(session *tool.Session) (*Memory, error) {
	project, err := session.Project()
	if err != nil {
		return nil, err
	}
	return MemoryOf(&tool.Env{Session: session, Settings: session.Settings, Project: project}), nil
}

// Code returns the checkout's code, and from then on the call has its Snapshot.
func (m *Memory) Code(ctx context.Context) (decision.Code, error) {
	if m.env.Snapshot == nil && m.codeErr == nil {
		m.env.Snapshot, m.codeErr = m.env.Project.Snapshot(ctx)
	}
	if m.codeErr != nil {
		return nil, m.codeErr
	}
	if m.code == nil {
		m.code = newCode(m.env.Snapshot)
	}
	return m.code, nil
}

// A follower spares a checkout the search for moved code while neither it nor the decisions change.
type follower struct {
	sync.Mutex
	snapshot weak.Pointer[graph.Snapshot]
	latest   int64
	ruledOut map[offer]bool
}

// Follow links decisions to the code that theirs has become. It waits for the index no longer than memory.recall.timeoutMs.
func (m *Memory) Follow(ctx context.Context) error {
	latest, err := m.Latest()
	if err != nil || latest == 0 {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Duration(m.env.Settings.Memory.Recall.TimeoutMS)*time.Millisecond)
	defer cancel()
	if _, err := m.Code(ctx); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the index is still being built")
	} else if err != nil {
		return err
	}
	stored, _ := Of(m.env.Session).followers.LoadOrStore(m.env.Project.Root, &follower{})
	f := stored.(*follower)
	f.Lock()
	defer f.Unlock()
	if f.latest != latest {
		f.ruledOut = nil
	} else if f.snapshot.Value() == m.env.Snapshot {
		return nil
	}
	search := newCode(m.env.Snapshot)
	search.ruledOut = f.ruledOut
	if err := m.Memory.Follow(search); err != nil {
		return err
	}
	f.snapshot, f.latest, f.ruledOut = weak.Make(m.env.Snapshot), latest, search.offered
	return nil
}

// Check gives decisions their present places and says whether their code has changed. If it cannot, the answer says so.
func (m *Memory) Check(ctx context.Context, a *answer.Answer, decisions []decision.Decision) {
	if !slices.ContainsFunc(decisions, func(d decision.Decision) bool { return d.Name() != "" }) {
		return
	}
	err := m.Follow(ctx)
	if m.code != nil {
		err = errors.Join(err, m.Verify(m.code, decisions))
	}
	if err != nil {
		a.Warn("decisions were not checked against their code: %v", err)
	}
}

// Recalled counts a use of some decisions, unless memory.heat is off.
func (m *Memory) Recalled(decisions ...decision.Decision) {
	if m.env.Settings.Memory.Heat.Enabled {
		m.Memory.Recalled(decisions...)
	}
}

// Heat returns the settings of the order by use.
func (m *Memory) Heat() decision.Heat {
	heat := m.env.Settings.Memory.Heat
	return decision.Heat{RecallDays: heat.HalfLifeDays, FreshDays: heat.FreshnessDays}
}

// BranchNamed reads an argument that is a branch, "current" or "all", which gives "".
func (m *Memory) BranchNamed(name string) (string, error) {
	switch {
	case name == "all":
		return "", nil
	case name != "current":
		return name, nil
	case m.Branch == "":
		return "", fmt.Errorf("%s is on no branch; name one, or leave git_branch out", m.env.Project.Root)
	}
	return m.Branch, nil
}
