package usage

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/internal/db"
)

// A SyncReport says what a sync read.
type SyncReport struct {
	Logs int `json:"logs"`
	Read int `json:"logs_read"`
	// Warnings name the logs and lines that could not be read.
	Warnings []string `json:"-"`
}

// A job is a log that has changed, and then what it holds.
type job struct {
	reader history.Reader
	log    history.Log
	// stamp is the one that the store had.
	stamp       string
	cursor      history.Cursor
	data        []byte
	first, last int64
	warning     string
	err         error
}

// Sync reads what is new in the logs, or with full all of them again. Reading a thing twice never counts it twice.
func (s *Store) Sync(ctx context.Context, readers []history.Reader, full bool) (report SyncReport, err error) {
	jobs, err := s.plan(readers, full, &report)
	if err != nil {
		return report, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan job, 64)
	var next atomic.Int64
	var workers sync.WaitGroup
	// Each may hold a line of history.MaxLine.
	for range min(runtime.GOMAXPROCS(0), 4) {
		workers.Go(func() {
			l := newLedger(0)
			for i := next.Add(1) - 1; i < int64(len(jobs)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				done <- s.read(ctx, jobs[i], l, full)
			}
		})
	}
	go func() {
		workers.Wait()
		close(done)
	}()
	var batch []job
	size := 0
	for j := range done {
		if j.warning != "" {
			report.Warnings = append(report.Warnings, j.warning)
		}
		if j.data != nil {
			batch, size, report.Read = append(batch, j), size+len(j.data), report.Read+1
		}
		if err = cmp.Or(err, j.err); err == nil && size > 4<<20 {
			err, batch, size = s.save(batch), nil, 0
		}
		if err != nil {
			cancel()
		}
	}
	slices.Sort(report.Warnings) // They came as the workers finished.
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return report, err
	}
	return report, s.save(batch)
}

func (s *Store) plan(readers []history.Reader, full bool, report *SyncReport) (jobs []job, err error) {
	stamps := map[string]string{}
	err = s.db.Read(func(tx *db.Tx) error {
		return tx.Each("SELECT key, stamp FROM logs", nil, func(row db.Row) error {
			var key, stamp string
			err := row.Scan(&key, &stamp)
			stamps[key] = stamp
			return err
		})
	})
	for _, reader := range readers {
		logs, err := reader.Logs()
		if err != nil {
			report.Warnings = append(report.Warnings, err.Error())
		}
		report.Logs += len(logs)
		for _, log := range logs {
			if full || stamps[log.Key] != log.Stamp {
				jobs = append(jobs, job{reader: reader, log: log, stamp: stamps[log.Key]})
			}
		}
	}
	return jobs, err
}

func (s *Store) read(ctx context.Context, j job, l *ledger, full bool) job {
	var before []byte
	if j.stamp != "" {
		j.err = s.db.Read(func(tx *db.Tx) error {
			return tx.Get("SELECT cursor, data FROM logs JOIN ledgers ON log = id WHERE key = ?", db.Args{j.log.Key}, db.JSON{Value: &j.cursor}, &before)
		})
	}
	l.reset()
	if j.err = errors.Join(j.err, l.addStored(before, "")); j.err != nil {
		return j
	}
	if full {
		j.cursor = history.Cursor{}
	}
	gaps, err := j.reader.Read(ctx, j.log, &j.cursor, l.addMessage)
	if err != nil {
		j.warning = err.Error()
		return j
	}
	j.warning, j.data = gaps.Warning(j.log), l.encode()
	j.first, j.last = l.span()
	return j
}

// save may put an older reading over that of another process. The stamp goes with it, so the next sync catches up.
func (s *Store) save(batch []job) error {
	if len(batch) == 0 {
		return nil
	}
	return s.db.Write(func(tx *db.Tx) error {
		for _, j := range batch {
			var id int64
			err := tx.Get(`INSERT INTO logs VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET stamp = ?2, first = ?4, last = ?5 RETURNING id`,
				db.Args{j.log.Key, j.log.Stamp, j.log.Agent, j.first, j.last}, &id)
			if err = cmp.Or(err, tx.Exec("INSERT OR REPLACE INTO ledgers VALUES (?, ?, ?)", id, db.JSON{Value: j.cursor}, j.data)); err != nil {
				return err
			}
		}
		return nil
	})
}
