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

-- The battle whose muster the force last chose for itself, which it keeps if that is cancelled.
ALTER TABLE force ADD COLUMN own_muster INTEGER;

-- Units whose `joined` is at least this came after the force last mustered.
ALTER TABLE force ADD COLUMN first_newcomer INTEGER NOT NULL DEFAULT 0;

-- A muster that waits for its force's next game. The columns are those of `party` and `muster`.
CREATE TABLE kept_party (
  force    INTEGER PRIMARY KEY REFERENCES force ON DELETE CASCADE,
  platoons TEXT NOT NULL
) STRICT;

CREATE TABLE kept_muster (
  force    INTEGER NOT NULL REFERENCES force ON DELETE CASCADE,
  position INTEGER NOT NULL,
  unit     INTEGER REFERENCES unit DEFERRABLE INITIALLY DEFERRED,
  borrowed TEXT NOT NULL,
  cost     INTEGER NOT NULL,
  men      INTEGER NOT NULL,
  loan     TEXT NOT NULL,
  free     INTEGER NOT NULL,
  arrival  TEXT NOT NULL,
  carrier  INTEGER,
  PRIMARY KEY (force, position)
) STRICT, WITHOUT ROWID;

-- From 1, the order in which battles and no-shows were decided, which is how a ladder takes them.
ALTER TABLE battle ADD COLUMN sequence INTEGER;
ALTER TABLE campaign ADD COLUMN decided_battles INTEGER NOT NULL DEFAULT 0;

-- As typed, or -1 where it is worked out from the other side's losses.
ALTER TABLE party ADD COLUMN points_destroyed INTEGER NOT NULL DEFAULT -1;

-- Points for something other than a battle, for a force or else for an alliance.
CREATE TABLE award (
  position INTEGER PRIMARY KEY,
  force    INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  alliance TEXT NOT NULL,
  name     TEXT NOT NULL,
  points   INTEGER NOT NULL,
  week     INTEGER NOT NULL
) STRICT;

-- The club's written scenarios, in Markdown. Weeks, regions and battles refer to them by name.
CREATE TABLE scenario (
  position          INTEGER PRIMARY KEY,
  name              TEXT NOT NULL,
  setup             TEXT NOT NULL,
  objectives        TEXT NOT NULL,
  attacker_briefing TEXT NOT NULL,
  defender_briefing TEXT NOT NULL,
  add_ons           TEXT NOT NULL,
  picture           TEXT NOT NULL
) STRICT;

-- What a week is called, and what may be mustered in it. `limits` has a JSON object on each line.
ALTER TABLE week ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE week ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE week ADD COLUMN max_damage INTEGER;
ALTER TABLE week ADD COLUMN limits TEXT NOT NULL DEFAULT '';

-- From 0, the force's place in the palette, which it keeps from season to season.
ALTER TABLE force ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;

-- The earlier campaigns that a veteran fought in, as JSON in the form that add-veteran takes; or ''.
ALTER TABLE unit ADD COLUMN service TEXT NOT NULL DEFAULT '';

-- The map, if the campaign has one. `picture` is the hash of its background, or ''.
CREATE TABLE map (
  id      INTEGER PRIMARY KEY,       -- Always 1.
  name    TEXT NOT NULL,
  picture TEXT NOT NULL
) STRICT;

-- The alliances that the map is drawn up for.
CREATE TABLE map_alliance (
  position INTEGER PRIMARY KEY,
  name     TEXT NOT NULL
) STRICT;

-- A holder is a force, or else an alliance, or with neither nobody.
CREATE TABLE region (
  position       INTEGER PRIMARY KEY,
  name           TEXT NOT NULL,
  value          INTEGER NOT NULL,
  supply         INTEGER NOT NULL,
  rp             INTEGER NOT NULL,
  terrain        TEXT NOT NULL,
  bonus          TEXT NOT NULL,
  scenario       TEXT NOT NULL,
  add_ons        TEXT NOT NULL,
  x              INTEGER NOT NULL,   -- In millionths of the map, or -1 where Orbat lays it out.
  y              INTEGER NOT NULL,
  first_force    INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  first_alliance TEXT NOT NULL,
  force          INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  alliance       TEXT NOT NULL
) STRICT;

-- Each link is here twice, once from each end.
CREATE TABLE neighbour (
  region    INTEGER NOT NULL REFERENCES region ON DELETE CASCADE,
  neighbour INTEGER NOT NULL,
  PRIMARY KEY (region, neighbour)
) STRICT, WITHOUT ROWID;

-- Each change of hands, and to whom.
CREATE TABLE capture (
  region   INTEGER NOT NULL REFERENCES region ON DELETE CASCADE,
  position INTEGER NOT NULL,
  week     INTEGER NOT NULL,
  battle   INTEGER,                  -- NULL for the organiser's word.
  force    INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  alliance TEXT NOT NULL,
  PRIMARY KEY (region, position)
) STRICT, WITHOUT ROWID;

-- Regions by name, or ''. `attacker` is a side, and `attack` is for the force's next game.
ALTER TABLE battle ADD COLUMN region TEXT NOT NULL DEFAULT '';
ALTER TABLE battle ADD COLUMN attacker INTEGER;
ALTER TABLE force ADD COLUMN attack TEXT NOT NULL DEFAULT '';

-- A picture of a battle, a force, one of its units, or else the campaign.
CREATE TABLE picture (
  position INTEGER PRIMARY KEY,
  id       INTEGER NOT NULL,
  hash     TEXT NOT NULL,            -- Its row in `picture_data`, if it still has one.
  caption  TEXT NOT NULL,
  battle   INTEGER REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  force    INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  unit     INTEGER,
  week     INTEGER NOT NULL,
  width    INTEGER NOT NULL,
  height   INTEGER NOT NULL,
  removed  INTEGER NOT NULL
) STRICT;

-- The bytes of every picture that the journal names. No replay gives them, and any may be deleted.
CREATE TABLE picture_data (
  hash  TEXT NOT NULL PRIMARY KEY,   -- The SHA-256 of the bytes.
  bytes BLOB NOT NULL                -- A JPEG or PNG. In a backup, empty: it is in pictures/HASH.
) STRICT;

-- Accounts of battles, in Markdown.
CREATE TABLE story (
  battle   INTEGER NOT NULL REFERENCES battle ON DELETE CASCADE,
  position INTEGER NOT NULL,
  force    INTEGER REFERENCES force DEFERRABLE INITIALLY DEFERRED, -- NULL for the organiser's.
  text     TEXT NOT NULL,
  PRIMARY KEY (battle, position)
) STRICT;
