-- The journal is the permanent part of a campaign: rows are only ever added to it.

CREATE TABLE entry (
  number INTEGER PRIMARY KEY,
  step   INTEGER NOT NULL,           -- The number of the first entry made together with it.
  kind   TEXT NOT NULL,              -- action, insert, void, amend, undo, redo or attempt.
  target INTEGER REFERENCES entry,
  format INTEGER NOT NULL,
  time   TEXT NOT NULL,              -- ISO 8601, UTC.
  action TEXT NOT NULL               -- JSON: complete, but for its dice.
) STRICT;

CREATE TABLE die (
  entry    INTEGER NOT NULL REFERENCES entry,
  subject  INTEGER NOT NULL,         -- A unit; for a mission a force; for territory 0.
  purpose  TEXT NOT NULL,
  position INTEGER NOT NULL,
  face     INTEGER NOT NULL,
  typed    INTEGER NOT NULL,
  PRIMARY KEY (entry, subject, purpose, position)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entry_is_not_changed BEFORE UPDATE ON entry
BEGIN SELECT RAISE (ABORT, 'the journal is append-only'); END;
CREATE TRIGGER entry_is_not_deleted BEFORE DELETE ON entry
BEGIN SELECT RAISE (ABORT, 'the journal is append-only'); END;
CREATE TRIGGER die_is_not_changed BEFORE UPDATE ON die
BEGIN SELECT RAISE (ABORT, 'the journal is append-only'); END;
CREATE TRIGGER die_is_not_deleted BEFORE DELETE ON die
BEGIN SELECT RAISE (ABORT, 'the journal is append-only'); END;

-- The rest is what replaying the journal gives, written in the same transaction.

CREATE TABLE account (
  entry  INTEGER PRIMARY KEY REFERENCES entry,
  digest INTEGER NOT NULL            -- Of the entry's effects, to find those that a correction changes.
) STRICT;

-- An entry that no longer counts keeps its effects as they last stood, so `force` and `unit` may
-- name what no longer exists.
CREATE TABLE effect (
  entry    INTEGER NOT NULL REFERENCES entry,
  position INTEGER NOT NULL,
  code     TEXT NOT NULL,
  force    INTEGER,
  unit     INTEGER,
  subject  TEXT NOT NULL,
  text     TEXT NOT NULL,
  other    TEXT NOT NULL,
  a        INTEGER NOT NULL,
  b        INTEGER NOT NULL,
  c        INTEGER NOT NULL,
  need     INTEGER NOT NULL,
  dice     TEXT NOT NULL,            -- Faces; a "t" follows each that was typed.
  PRIMARY KEY (entry, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX effect_by_force ON effect (force) WHERE force IS NOT NULL;
CREATE INDEX effect_by_unit ON effect (unit) WHERE unit IS NOT NULL;

CREATE TABLE campaign (
  id           INTEGER PRIMARY KEY,  -- Always 1.
  name         TEXT NOT NULL,
  week         INTEGER NOT NULL,
  week_started INTEGER NOT NULL,
  ended        INTEGER NOT NULL,
  next_id      INTEGER NOT NULL
) STRICT;

CREATE TABLE rule_set (
  id  INTEGER PRIMARY KEY,           -- Always 1.
  xml TEXT NOT NULL
) STRICT;

CREATE TABLE setting (
  id    TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE week (
  number     INTEGER PRIMARY KEY,
  date       TEXT NOT NULL,
  points     INTEGER,
  order_dice INTEGER,
  scenario   TEXT NOT NULL
) STRICT;

CREATE TABLE force (
  id           INTEGER PRIMARY KEY,
  position     INTEGER NOT NULL,
  name         TEXT NOT NULL,
  player       TEXT NOT NULL,
  nation       TEXT NOT NULL,
  alliance     TEXT NOT NULL,
  list         TEXT NOT NULL,
  supply_limit INTEGER NOT NULL,
  rp           INTEGER NOT NULL,
  battles      INTEGER NOT NULL,
  wins         INTEGER NOT NULL,
  draws        INTEGER NOT NULL,
  losses       INTEGER NOT NULL,
  territory    INTEGER NOT NULL,
  joined_week  INTEGER NOT NULL,
  away_week    INTEGER,
  retired      INTEGER NOT NULL,
  notes        TEXT NOT NULL
) STRICT;

CREATE TABLE territory (
  force INTEGER NOT NULL REFERENCES force ON DELETE CASCADE,
  week  INTEGER NOT NULL,
  gain  INTEGER NOT NULL,
  PRIMARY KEY (force, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE profile (
  id   TEXT PRIMARY KEY,             -- The start of its JSON's SHA-256, so that equal ones are shared.
  json TEXT NOT NULL
) STRICT;

CREATE TABLE unit (
  id          INTEGER PRIMARY KEY,
  force       INTEGER NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  name        TEXT NOT NULL,
  type        TEXT NOT NULL,
  kind        TEXT NOT NULL,
  profile     TEXT NOT NULL REFERENCES profile DEFERRABLE INITIALLY DEFERRED,
  cost        INTEGER NOT NULL,
  quality     TEXT NOT NULL,
  rank        INTEGER NOT NULL,      -- Among the profile's ranks, from 0.
  men         INTEGER NOT NULL,
  vacancies   INTEGER NOT NULL,
  xp          INTEGER NOT NULL,
  xp_earned   INTEGER NOT NULL,
  waiting     INTEGER NOT NULL,
  battles     INTEGER NOT NULL,
  joined      INTEGER NOT NULL,
  joined_week INTEGER NOT NULL,
  fate        TEXT NOT NULL,         -- serving, wiped-out or removed.
  fell        INTEGER NOT NULL,      -- Its place on the roll of honour.
  fell_week   INTEGER,
  notes       TEXT NOT NULL
) STRICT;
CREATE INDEX unit_by_force ON unit (force);

CREATE TABLE equipment (
  unit     INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name     TEXT NOT NULL,
  option   TEXT NOT NULL,
  points   INTEGER NOT NULL,
  count    INTEGER NOT NULL,         -- -1: one for each man.
  PRIMARY KEY (unit, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE skill (
  unit     INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
  position INTEGER NOT NULL,
  skill    TEXT NOT NULL,
  PRIMARY KEY (unit, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scar (
  unit     INTEGER NOT NULL REFERENCES unit ON DELETE CASCADE,
  position INTEGER NOT NULL,
  scar     TEXT NOT NULL,
  PRIMARY KEY (unit, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE battle (
  id       INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  entry    INTEGER NOT NULL REFERENCES entry,
  state    TEXT NOT NULL,            -- planned, fought, postponed, cancelled, no-show or bye.
  week     INTEGER NOT NULL REFERENCES week DEFERRABLE INITIALLY DEFERRED,
  date     TEXT NOT NULL,
  points   INTEGER,
  scenario TEXT NOT NULL,
  add_ons  TEXT NOT NULL,            -- Ids and spaces, or 'none'; '' to follow the settings.
  winner   INTEGER NOT NULL,         -- A side, or 0 for a draw: before missions,
  result   INTEGER NOT NULL          -- and after them.
) STRICT;

CREATE TABLE guest (
  battle       INTEGER NOT NULL REFERENCES battle ON DELETE CASCADE,
  side         INTEGER NOT NULL,
  name         TEXT NOT NULL,
  mission_done INTEGER NOT NULL,
  PRIMARY KEY (battle, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE party (
  battle       INTEGER NOT NULL REFERENCES battle ON DELETE CASCADE,
  position     INTEGER NOT NULL,
  force        INTEGER NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  side         INTEGER NOT NULL,
  mission      INTEGER,
  mission_done INTEGER NOT NULL,
  territory    INTEGER NOT NULL,
  platoons     TEXT NOT NULL,        -- Selectors' ids, one a line.
  PRIMARY KEY (battle, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE muster (
  battle      INTEGER NOT NULL,
  party       INTEGER NOT NULL,
  position    INTEGER NOT NULL,
  unit        INTEGER REFERENCES unit DEFERRABLE INITIALLY DEFERRED,
  borrowed    TEXT NOT NULL,         -- A borrowed unit has this name, and no `unit`.
  cost        INTEGER NOT NULL,
  men         INTEGER NOT NULL,
  lost        INTEGER NOT NULL,
  leader_lost INTEGER NOT NULL,
  destroyed   INTEGER NOT NULL,
  died        INTEGER NOT NULL,
  xp          INTEGER NOT NULL,
  loan        TEXT NOT NULL,         -- A borrowed unit's profile and build, as JSON, if it has one.
  free        INTEGER NOT NULL,
  arrival     TEXT NOT NULL,         -- ground, parachute, glider or craft.
  carrier     INTEGER,
  PRIMARY KEY (battle, party, position),
  FOREIGN KEY (battle, party) REFERENCES party ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX muster_by_unit ON muster (unit);

CREATE TABLE deed (
  battle   INTEGER NOT NULL,
  party    INTEGER NOT NULL,
  muster   INTEGER NOT NULL,
  position INTEGER NOT NULL,
  deed     TEXT NOT NULL,
  count    INTEGER NOT NULL,
  PRIMARY KEY (battle, party, muster, position),
  FOREIGN KEY (battle, party, muster) REFERENCES muster ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
