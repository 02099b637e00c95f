#include "server/store/database.hpp"

#include <array>

#include <gmock/gmock.h>

#include "engine/platform/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/packing.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::server {
namespace {

constexpr std::array scripts = {"CREATE TABLE notes (text TEXT)",
                                "ALTER TABLE notes ADD stars INTEGER DEFAULT 3",
                                "ALTER TABLE notes ADD half_done INTEGER; NONSENSE"};

Schema version(size_t number) { return {"notes", std::span(scripts).first(number)}; }

std::string codeOfOpening(const ScratchFolder& folder, const Schema& schema) {
  try {
    const Database database(folder.path(), schema);
    return "opened";
  } catch (const StoreError& error) {
    return error.problem.code;
  }
}

std::string bytesOf(const ScratchFolder& folder, const std::string& file) {
  return platform::readFile(folder.path() / file).bytes.value_or("");
}

TEST(Storing, CommitsGoThroughTheLogToTheDisk) {
  const ScratchFolder folder;
  Database database(folder.path() / "new" / "folder", version(1));
  EXPECT_EQ(database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
  constexpr int full = 2;
  EXPECT_EQ(database.integer("PRAGMA synchronous"), full);
}

TEST(Storing, AnOlderFileIsMigratedWithItsRows) {
  const ScratchFolder folder;
  Database(folder.path(), version(1)).run("INSERT INTO notes VALUES (?)", "kept");
  Database database(folder.path(), version(2));
  EXPECT_EQ(database.integer("SELECT stars FROM notes WHERE text = 'kept'"), 3);
  EXPECT_EQ(database.integer("PRAGMA user_version"), 2);
}

TEST(Storing, AFailedMigrationChangesNothing) {
  const ScratchFolder folder;
  ASSERT_EQ(codeOfOpening(folder, version(1)), "opened");
  EXPECT_EQ(codeOfOpening(folder, version(3)), "database-unusable");
  EXPECT_EQ(Database(folder.path(), version(1)).integer("SELECT count(*) FROM pragma_table_info('notes')"),
            1);
}

TEST(Storing, ANewerFileIsUntouchedEvenWhenItsVersionIsStillInItsLog) {
  const ScratchFolder live;
  const Database newer(live.path(), version(2));
  const ScratchFolder crashed;
  const std::array<std::string, 2> files = {"notes.sqlite", "notes.sqlite-wal"};
  for (const std::string& file : files) crashed.write(file, bytesOf(live, file));
  ASSERT_NE(bytesOf(crashed, files[1]), "");

  EXPECT_EQ(codeOfOpening(crashed, version(1)), "database-newer");
  for (const std::string& file : files) EXPECT_TRUE(bytesOf(crashed, file) == bytesOf(live, file)) << file;
}

TEST(Storing, AFileThatIsNotOursIsUntouched) {
  const ScratchFolder folder;
  SQLite::Database(platform::toUtf8(folder.path() / "notes.sqlite"),
                   SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("CREATE TABLE recipes (name)");
  const std::string before = bytesOf(folder, "notes.sqlite");
  EXPECT_EQ(codeOfOpening(folder, version(1)), "database-foreign");
  EXPECT_TRUE(bytesOf(folder, "notes.sqlite") == before);

  folder.write("notes.sqlite", "a shopping list");
  EXPECT_EQ(codeOfOpening(folder, version(1)), "database-unusable");
  EXPECT_EQ(bytesOf(folder, "notes.sqlite"), "a shopping list");
}

TEST(Storing, AFullDiskUndoesTheWholeTransactionAndWritingResumesWithRoom) {
  const ScratchFolder folder;
  Database database(folder.path(), version(1));
  const auto write = [&] {
    database.run("INSERT INTO notes VALUES ('short')");
    database.run("INSERT INTO notes VALUES (?)", std::string(100000, 'a'));
  };
  database.run("PRAGMA max_page_count = 4");
  try {
    database.transact(write);
    FAIL() << "It fitted.";
  } catch (const std::exception& error) {
    EXPECT_EQ(storageTroubleOf(error), StorageTrouble::CannotWrite);
  }
  EXPECT_EQ(database.integer("SELECT count(*) FROM notes"), 0);

  database.run("PRAGMA max_page_count = 1000");
  database.transact(write);
  EXPECT_EQ(database.integer("SELECT count(*) FROM notes"), 2);
  EXPECT_EQ(database.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

TEST(Storing, ABackupHoldsWhatWasCommittedAndNoMore) {
  const ScratchFolder folder;
  const ScratchFolder copy;
  Database database(folder.path(), version(1));
  database.run("INSERT INTO notes VALUES ('committed')");
  database.transact([&] {
    database.run("INSERT INTO notes VALUES ('under way')");
    EXPECT_THAT(backUp(folder.path(), copy.path()), testing::ElementsAre(copy.path() / "notes.sqlite"));
  });
  EXPECT_EQ(Database(copy.path(), version(1)).integer("SELECT count(*) FROM notes"), 1);
}

TEST(Storing, ADamagedPackedTextIsNeverServed) {
  const std::string text(5000, 'a');
  std::string packed = pack(text);
  EXPECT_EQ(unpack(packed, text.size()), text);
  ++packed.back();
  EXPECT_THROW(unpack(packed, text.size()), std::runtime_error);
}

}  // namespace
}  // namespace recre::server
