// SQLite files in the data folder. Each service has its own, and each thread its own connection.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "engine/core/problem.hpp"
#include "server/store/calendar.hpp"

namespace recre::server {

inline constexpr std::string_view databaseExtension = ".sqlite";

struct Schema {
  std::string name;  // Of the file, less its extension.
  // Script N takes a file from `user_version` N to N + 1. Once released, a script never changes.
  std::span<const char* const> migrations;

  [[nodiscard]] std::filesystem::path fileIn(const std::filesystem::path& folder) const {
    return folder / (name + std::string(databaseExtension));
  }
};

// Why a file of the data folder cannot be used. Its code is worded in server/data/messages.json.
class StoreError : public std::runtime_error {
 public:
  explicit StoreError(Problem cause)
      : std::runtime_error(cause.file + ": " + cause.code), problem(std::move(cause)) {}

  Problem problem;
};

// Binds as bytes, where a plain string binds as text.
struct Blob {
  std::string_view bytes;
};

// The rows of one statement. Values only ever reach SQL through its "?" places.
class Rows {
 public:
  template <typename... Values>
  explicit Rows(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
  }
  ~Rows() { statement_.tryReset(); }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  // Call it before reading the first row too.
  bool next() { return statement_.executeStep(); }

  [[nodiscard]] SQLite::Column operator[](int column) const { return statement_.getColumn(column); }
  [[nodiscard]] Time time(int column) const { return Time(Time::duration((*this)[column].getInt64())); }

 private:
  template <typename Value>
  void bind(int place, const Value& value) {
    statement_.bind(place, value);
  }
  void bind(int place, Time time) { statement_.bind(place, int64_t{time.time_since_epoch().count()}); }
  void bind(int place, Day day) { statement_.bind(place, int64_t{day.time_since_epoch().count()}); }
  void bind(int place, Blob blob) {
    statement_.bind(place, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }

  SQLite::Statement& statement_;
};

// One connection. A commit is on the disk when it returns; readers never wait for a writer.
class Database {
 public:
  // Creates folder and file if need be, and migrates. Throws StoreError, and leaves a file that is
  // not ours, or is from a newer version, as it was.
  Database(const std::filesystem::path& folder, const Schema& schema);

  // Statements are prepared once, so a query's rows must be gone before it is run again.
  template <typename... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows(prepared(sql), values...);
  }

  // Returns how many rows changed.
  template <typename... Values>
  int run(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return connection_.getChanges();
  }

  // The first column of the first row, if there is one and it is not null.
  template <typename... Values>
  std::optional<int64_t> integer(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && !rows[0].isNull() ? std::optional(rows[0].getInt64()) : std::nullopt;
  }

  // All of `work` or, if it throws, none. Other writers wait meanwhile.
  void transact(const std::function<void()>& work);

  // Changes when another connection, of any process, commits.
  int64_t revision() { return integer("PRAGMA data_version").value_or(0); }

  // Empties the log, where deleted values linger.
  void eraseTraces() { run("PRAGMA wal_checkpoint(TRUNCATE)"); }

 private:
  SQLite::Statement& prepared(const char* sql);
  void migrate(const Schema& schema);

  SQLite::Database connection_;
  std::map<std::string, SQLite::Statement, std::less<>> statements_;
};

enum class StorageTrouble { CannotWrite, Busy };

// Nothing when `error` is not of the storage's making.
std::optional<StorageTrouble> storageTroubleOf(const std::exception& error);

}  // namespace recre::server
