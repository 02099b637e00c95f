// gardiens.sqlite: recordings, seasons and scores.
#pragma once

#include <array>

#include "server/store/database.hpp"

namespace recre::gardiens::online {

// Times are milliseconds from 1970. A recording's bulk comes last, so that lists never read it.
inline constexpr std::array migrations = {R"(
  CREATE TABLE recordings (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL,
    upload_key TEXT,
    shelf INTEGER NOT NULL,
    received INTEGER NOT NULL,
    level TEXT NOT NULL,
    nickname TEXT NOT NULL,
    browser TEXT NOT NULL,
    steps INTEGER NOT NULL,
    waves INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    size INTEGER NOT NULL,
    packed BLOB NOT NULL
  );
  CREATE UNIQUE INDEX recordings_by_digest ON recordings (digest);
  CREATE UNIQUE INDEX recordings_by_key ON recordings (upload_key) WHERE upload_key IS NOT NULL;
  CREATE INDEX recordings_by_date ON recordings (shelf, received);
  CREATE INDEX recordings_by_level ON recordings (shelf, level, received);
  CREATE INDEX recordings_by_nickname ON recordings (nickname);

  CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    arena TEXT NOT NULL,
    number INTEGER NOT NULL,
    started INTEGER NOT NULL,
    blank_game TEXT NOT NULL,
    UNIQUE (arena, number)
  );

  CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons (id),
    nickname TEXT NOT NULL,
    waves INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    recording TEXT NOT NULL REFERENCES recordings (id),
    fight TEXT NOT NULL
  );
  CREATE INDEX scores_by_rank ON scores (season, waves DESC, kills DESC, id);
  CREATE INDEX scores_by_recording ON scores (recording);
  CREATE INDEX scores_by_fight ON scores (fight);
)"};

inline server::Schema schema() { return {"gardiens", migrations}; }

// Throws StoreError.
inline server::Database openDatabase(const std::filesystem::path& dataFolder) {
  return {dataFolder, schema()};
}

}  // namespace recre::gardiens::online
