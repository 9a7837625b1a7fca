-- Format 2. Once this has run, the upgrade fills every state table afresh by replaying the journal,
-- so a new table or column needs only its shape here: no script copies or works out any state.

-- Which campaign this is, wherever the file goes. Like the journal, it is permanent.
CREATE TABLE identity (
  id   INTEGER PRIMARY KEY,          -- Always 1.
  uuid TEXT NOT NULL
) STRICT;

-- The nation that `nation` was understood as, in English; '' if it names none that Orbat knows.
ALTER TABLE force ADD COLUMN known_nation TEXT NOT NULL DEFAULT '';

-- Each set of a player's orders that was accepted, so that none is taken twice by accident.
CREATE TABLE receipt (
  force    INTEGER NOT NULL REFERENCES force ON DELETE CASCADE,
  position INTEGER NOT NULL,
  week     INTEGER NOT NULL,
  for_week INTEGER NOT NULL,         -- The week that its heading gave, or else the same.
  mark     INTEGER NOT NULL,         -- A hash of the orders.
  PRIMARY KEY (force, position)
) STRICT, WITHOUT ROWID;
