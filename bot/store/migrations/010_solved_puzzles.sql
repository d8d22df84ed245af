-- The days whose puzzle each member has solved, from which streaks are counted. A day is an ISO date.
CREATE TABLE solved_puzzles (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
