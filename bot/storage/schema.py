"""Numbered migrations. One that has been released is never edited: add another."""

APPLICATION_ID = 0x43415244  # "CARD"

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        game TEXT NOT NULL,
        status TEXT NOT NULL,
        guild INTEGER,
        holds INTEGER,            -- the channel whose one table this is; null for a match in DMs
        touched REAL NOT NULL,
        behind INTEGER NOT NULL,  -- some screen may not show this state yet
        state TEXT NOT NULL
    );
    CREATE UNIQUE INDEX one_table_a_channel ON tables (holds) WHERE status = 'live';
    CREATE INDEX tables_by_channel ON tables (holds, game) WHERE holds IS NOT NULL;
    CREATE INDEX tables_by_guild ON tables (guild) WHERE guild IS NOT NULL;
    CREATE INDEX tables_proposed ON tables (touched) WHERE status = 'proposed';
    CREATE INDEX tables_behind ON tables (behind) WHERE behind;

    -- Everyone whom a table has ever named.
    CREATE TABLE visitors (
        account INTEGER NOT NULL,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seated INTEGER NOT NULL,
        PRIMARY KEY (account, table_id)
    ) WITHOUT ROWID;
    CREATE INDEX visitors_by_table ON visitors (table_id);

    -- The messages that show a table. Account 0 is the channel.
    CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        account INTEGER NOT NULL,
        channel INTEGER,
        message INTEGER,
        deal TEXT NOT NULL,  -- the number and fingerprint of the deal that a DM shows
        reach TEXT NOT NULL,
        replaces INTEGER,  -- an earlier message, still to be marked as over
        PRIMARY KEY (table_id, account)
    ) WITHOUT ROWID;

    -- Hands that are over or were given up. The one in progress is in its table's state.
    -- They are for a person to look into: the bot never reads them back, so their JSON is never migrated.
    CREATE TABLE hands (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        record TEXT NOT NULL,
        outcome TEXT,
        PRIMARY KEY (table_id, number)
    );

    -- How each person did in each scored hand. A scope is a game in a channel, or a match.
    CREATE TABLE results (
        scope TEXT NOT NULL,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        account INTEGER NOT NULL,
        game TEXT NOT NULL,
        facts TEXT NOT NULL,
        UNIQUE (scope, number, seat)
    );
    CREATE INDEX results_by_account ON results (account);
    CREATE INDEX results_by_table ON results (table_id);

    CREATE TABLE house_rules (
        channel INTEGER NOT NULL,
        game TEXT NOT NULL,
        guild INTEGER,
        rules TEXT NOT NULL,
        PRIMARY KEY (channel, game)
    );

    -- Servers that removed the bot, and when.
    CREATE TABLE departures (guild INTEGER PRIMARY KEY, at REAL NOT NULL);

    CREATE TABLE people (
        account INTEGER PRIMARY KEY,
        dm_channel INTEGER,
        preferences TEXT NOT NULL
    )
    """,
    """
    ALTER TABLE tables ADD number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD nudge_due REAL;
    UPDATE tables SET number = coalesce(
        CASE WHEN json_valid(state) THEN json_extract(state, '$.number') END,
        (SELECT max(number) + 1 FROM hands WHERE table_id = id), 1);
    CREATE INDEX tables_by_nudge ON tables (nudge_due) WHERE nudge_due IS NOT NULL
    """,
)
