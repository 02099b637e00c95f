#include "server/store/database.hpp"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include "engine/platform/files.hpp"

namespace recre::server {
namespace {

namespace fs = std::filesystem;

constexpr int lockPatienceMs = 5000;

StoreError unusable(const fs::path& file, const std::string& reason) {
  return StoreError({"database-unusable", platform::toUtf8(file), "", {{"reason", reason}}});
}

// Reads, and writes nothing.
SQLite::Database openIfOurs(const fs::path& file, int currentVersion) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) throw unusable(file, error.message());
  const bool hadLog = fs::exists(fs::path(file).concat("-wal"), error);

  SQLite::Database connection(platform::toUtf8(file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                              lockPatienceMs);
  // Otherwise closing would copy the log that a newer program left into its file.
  sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, static_cast<int>(hadLog),
                    nullptr);
  SQLite::Statement state(
      connection, "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version");
  state.executeStep();
  const int version = state.getColumn(0).getInt();
  if (version > currentVersion) {
    const Parameters versions = {{"found", std::to_string(version)},
                                 {"current", std::to_string(currentVersion)}};
    throw StoreError({"database-newer", platform::toUtf8(file), "", versions});
  }
  if (version < 0 || (version == 0 && state.getColumn(1).getInt() > 0))
    throw StoreError({"database-foreign", platform::toUtf8(file)});
  sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  return connection;
}

}  // namespace

Database::Database(const fs::path& folder, const Schema& schema) try
    : connection_(openIfOurs(schema.fileIn(folder), static_cast<int>(schema.migrations.size()))) {
  connection_.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete "
      "= ON");
  migrate(schema);
} catch (const SQLite::Exception& error) {
  throw unusable(schema.fileIn(folder), error.what());
}

void Database::migrate(const Schema& schema) {
  const auto version = [this] { return static_cast<size_t>(integer("PRAGMA user_version").value_or(0)); };
  if (version() == schema.migrations.size()) return;
  transact([&] {
    // Asked again: another process may have had the lock first.
    for (size_t next = version(); next < schema.migrations.size(); ++next) {
      connection_.exec(schema.migrations[next]);
      connection_.exec("PRAGMA user_version = " + std::to_string(next + 1));
    }
  });
}

void Database::transact(const std::function<void()>& work) {
  SQLite::Transaction transaction(connection_, SQLite::TransactionBehavior::IMMEDIATE);
  work();
  transaction.commit();
}

SQLite::Statement& Database::prepared(const char* sql) {
  const auto found = statements_.find(std::string_view(sql));
  return (found != statements_.end() ? found : statements_.try_emplace(sql, connection_, sql).first)->second;
}

std::optional<StorageTrouble> storageTroubleOf(const std::exception& error) {
  const auto* failure = dynamic_cast<const SQLite::Exception*>(&error);
  switch (failure == nullptr ? SQLITE_OK : failure->getErrorCode()) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_READONLY: return StorageTrouble::CannotWrite;
    case SQLITE_BUSY: return StorageTrouble::Busy;
    default: return std::nullopt;
  }
}

}  // namespace recre::server
