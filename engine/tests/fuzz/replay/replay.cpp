// A fuzz target as an ordinary test, with any compiler. Its argument is the target's folder.
#include <algorithm>
#include <exception>
#include <filesystem>
#include <iostream>
#include <string>

#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {
namespace {

// Of each reader, evenly spread: the games' own tests already read all of their data.
constexpr size_t mostSeedsPlayed = 3;

void playSeeds(const Reader& reader) {
  const std::vector<Parts> seeds = reader.seeds();
  expect(!seeds.empty(), "a reader has seeds");
  const size_t count = std::min(seeds.size(), mostSeedsPlayed);
  for (size_t played = 0; played < count; ++played) {
    const size_t index = played * (seeds.size() - 1) / std::max<size_t>(count - 1, 1);
    std::cout << "seed " << reader.name << '-' << index + 1 << std::endl;
    Trial trial(splitInput(joinInput({reader.name, seeds[index]})).parts);
    reader.use(trial);
    for (const Problem& error : trial.errors()) std::cout << "  " << error.path << ": " << error.code << '\n';
    expect(!trial.wasRefused(), "a seed is accepted, or fuzzing would stop at the reader's door");
  }
}

void playFinding(const std::vector<Reader>& readers, const std::string& path) {
  std::cout << path << std::endl;
  Input input = splitInput(bytesOf(path));
  const Reader* reader = findReader(readers, input.reader);
  expect(reader != nullptr, "a finding names one of the target's readers");
  Trial trial(std::move(input.parts));
  reader->use(trial);
}

void playTarget(const std::string& folder) {
  const std::vector<Reader> readers = targetReaders();
  for (const Reader& reader : readers) playSeeds(reader);
  if (!std::filesystem::exists(folder + "/findings")) return;
  for (const std::string& path : pathsIn(folder + "/findings")) playFinding(readers, path);
}

}  // namespace
}  // namespace recre::fuzz

int main(int count, char** arguments) {
  try {
    recre::fuzz::expect(count == 2, "the one argument is the target's folder");
    recre::fuzz::playTarget(arguments[1]);
  } catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return 1;
  }
  return 0;
}
