-- Stands in for the next format: it rebuilds one table and adds another.

CREATE TABLE new_account (
  entry  INTEGER PRIMARY KEY REFERENCES entry,
  digest INTEGER NOT NULL
) STRICT;
INSERT INTO new_account SELECT * FROM account;
DROP TABLE account;
ALTER TABLE new_account RENAME TO account;

CREATE TABLE medal (unit INTEGER NOT NULL, name TEXT NOT NULL) STRICT;
