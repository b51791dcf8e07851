package telemetry

// Events are the record. The other tables sum them up for quick reading, and Verify checks them too.
// In events, span is the seq of the span around the event, or 0.
const schema1 = `
CREATE TABLE events (
	seq INTEGER PRIMARY KEY, trace INTEGER NOT NULL, span INTEGER NOT NULL, depth INTEGER NOT NULL,
	at INTEGER NOT NULL, duration INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL,
	hash BLOB NOT NULL, body TEXT NOT NULL);
CREATE INDEX events_of_trace ON events (trace);
CREATE UNIQUE INDEX spans ON events (id) WHERE kind = 'span';
CREATE TRIGGER no_update BEFORE UPDATE ON events BEGIN SELECT raise(ABORT, 'events are append-only'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON events BEGIN SELECT raise(ABORT, 'events are append-only'); END;

CREATE TABLE head (seq INTEGER NOT NULL, hash BLOB NOT NULL);
INSERT INTO head VALUES (0, zeroblob(32));

CREATE TABLE traces (
	seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, agent TEXT NOT NULL, status TEXT NOT NULL,
	started INTEGER NOT NULL, updated INTEGER NOT NULL,
	spans INTEGER NOT NULL, tool_calls INTEGER NOT NULL, failed_calls INTEGER NOT NULL, decisions INTEGER NOT NULL,
	tokens INTEGER NOT NULL, unpriced_tokens INTEGER NOT NULL, cost REAL NOT NULL,
	traceparent TEXT NOT NULL, tracestate TEXT NOT NULL, task TEXT NOT NULL);
CREATE INDEX traces_by_agent ON traces (agent);
CREATE INDEX traces_by_status ON traces (status);
CREATE INDEX traces_by_both ON traces (agent, status);

CREATE TABLE tallies (agent TEXT, status TEXT, traces INTEGER NOT NULL, PRIMARY KEY (agent, status)) WITHOUT ROWID;
CREATE TRIGGER tally_start AFTER INSERT ON traces BEGIN
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;
CREATE TRIGGER tally_end AFTER UPDATE OF status ON traces BEGIN
	UPDATE tallies SET traces = traces - 1 WHERE agent = old.agent AND status = old.status;
	DELETE FROM tallies WHERE agent = old.agent AND status = old.status AND traces = 0;
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;`

// Version 2 finds a trace's events within each run of 256, up to its last. An index by trace alone
// has a commit write a page for every trace in it, rather than one in all.
// Some files of version 1 have that column already, so the table is built anew.
const schema2 = `
DROP INDEX events_of_trace;
CREATE INDEX events_of_trace ON events (seq >> 8, trace);
CREATE TABLE rebuilt (
	seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, agent TEXT NOT NULL, status TEXT NOT NULL,
	started INTEGER NOT NULL, updated INTEGER NOT NULL, last INTEGER NOT NULL,
	spans INTEGER NOT NULL, tool_calls INTEGER NOT NULL, failed_calls INTEGER NOT NULL, decisions INTEGER NOT NULL,
	tokens INTEGER NOT NULL, unpriced_tokens INTEGER NOT NULL, cost REAL NOT NULL,
	traceparent TEXT NOT NULL, tracestate TEXT NOT NULL, task TEXT NOT NULL);
INSERT INTO rebuilt SELECT seq, id, agent, status, started, updated, coalesce(latest, seq),
	spans, tool_calls, failed_calls, decisions, tokens, unpriced_tokens, cost, traceparent, tracestate, task
	FROM traces LEFT JOIN (SELECT trace, max(seq) AS latest FROM events GROUP BY trace) ON trace = seq;
DROP TABLE traces;
ALTER TABLE rebuilt RENAME TO traces;
CREATE INDEX traces_by_agent ON traces (agent);
CREATE INDEX traces_by_status ON traces (status);
CREATE INDEX traces_by_both ON traces (agent, status);

CREATE TRIGGER tally_start AFTER INSERT ON traces BEGIN
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;
CREATE TRIGGER tally_end AFTER UPDATE OF status ON traces BEGIN
	UPDATE tallies SET traces = traces - 1 WHERE agent = old.agent AND status = old.status;
	DELETE FROM tallies WHERE agent = old.agent AND status = old.status AND traces = 0;
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;`
