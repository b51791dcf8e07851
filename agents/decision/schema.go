package decision

import (
	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/feed"
)

var schema = db.Schema{Application: 0x7472444d, FullText: true, Migrations: []string{version1}} // "trDM"

// The key of a decision is its valid_from times keysPerMillisecond, plus what makes it unique. So every
// index, the full-text one too, gives the newest first, and a query stops after one page however many match.
//
// The filters that may leave few of many rows are words in the column "facets" of the
// full-text index, which intersects them with each other and with a search. See [facet].
//
// A decision's places are where its code has been, in any checkout. Step 0 is where it was recorded.
const version1 = db.ProjectKeys + feed.Cursors + `
CREATE TABLE decisions (
	key INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, project INTEGER NOT NULL, digest BLOB NOT NULL,
	title TEXT NOT NULL, content TEXT NOT NULL, type TEXT NOT NULL, service TEXT NOT NULL, tags TEXT NOT NULL, branch TEXT NOT NULL,
	valid_from INTEGER NOT NULL, valid_until INTEGER, source TEXT NOT NULL, confidence REAL NOT NULL, review TEXT NOT NULL,
	agent TEXT NOT NULL, session TEXT NOT NULL, log TEXT NOT NULL, position INTEGER NOT NULL,
	created INTEGER NOT NULL, updated INTEGER NOT NULL, hits INTEGER NOT NULL DEFAULT 0, last_hit INTEGER
);
CREATE INDEX decisions_by_time ON decisions (project);
CREATE INDEX decisions_by_id ON decisions (project, id);
CREATE INDEX decisions_by_digest ON decisions (project, digest);
CREATE INDEX decisions_recalled ON decisions (project, last_hit) WHERE hits > 0;

CREATE TABLE places (
	decision INTEGER NOT NULL REFERENCES decisions, step INTEGER NOT NULL, project INTEGER NOT NULL,
	symbol TEXT NOT NULL, path TEXT NOT NULL, anchor TEXT NOT NULL,
	PRIMARY KEY (decision, step)
) WITHOUT ROWID;
CREATE INDEX places_by_symbol ON places (project, symbol, path);
CREATE INDEX places_by_path ON places (project, path, symbol);

CREATE VIEW searchable AS SELECT key, title, content,
	(SELECT group_concat(value, ' ') FROM json_each(tags)) AS tags,
	(SELECT group_concat(char(0xE000) || kind || hex(value) || '0', ' ') FROM (
		SELECT 'p' AS kind, project AS value UNION ALL SELECT 'k', type UNION ALL SELECT 's', service UNION ALL SELECT 'r', review
		UNION ALL SELECT 't', value FROM json_each(tags)
	) WHERE value != '') AS facets
	FROM decisions;
CREATE VIRTUAL TABLE words USING fts5(title, content, tags, facets, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
INSERT INTO words (words, rank) VALUES ('pgsz', 400); -- Small pages let an intersection skip more.
CREATE TRIGGER decision_changed AFTER UPDATE OF project, review ON decisions BEGIN
	DELETE FROM words WHERE rowid = old.key;
	INSERT INTO words (rowid, title, content, tags, facets) SELECT * FROM searchable WHERE key = new.key;
END;`

const keysPerMillisecond = 1 << 20
