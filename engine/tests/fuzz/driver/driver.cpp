// What libFuzzer calls. The program's own options, beside libFuzzer's:
//   --seeds=FOLDER   only lists the readers, and writes FOLDER/READER/* and FOLDER/READER.dict for each
//   --reader=NAME    the one to fuzz. To run a finding again, give its file instead.
//   --seconds=N      of processor time for the whole target: the reader stops after its share
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "engine/tests/fuzz/kit/target.hpp"
#include "engine/tests/fuzz/mutator/mutator.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace recre::fuzz {
namespace {

void mutateBytes(std::string& bytes) {
  constexpr size_t roomToGrow = 64;
  const size_t size = bytes.size();
  bytes.resize(size + roomToGrow);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
}

void writeDictionary(const std::string& path, const std::set<std::string>& words) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::ofstream dictionary(path);
  dictionary << "\"null\"\n";  // libFuzzer refuses an empty file.
  for (const std::string& word : words) {
    dictionary << '"';
    for (const unsigned char byte : word) dictionary << "\\x" << digits[byte / 16] << digits[byte % 16];
    dictionary << "\"\n";
  }
}

class Driver {
 public:
  void writeSeeds(const std::string& folder) const {
    for (const Reader& reader : readers_) {
      const std::string own = folder + '/' + reader.name;
      std::filesystem::create_directories(own);
      std::vector<Parts> seeds = reader.seeds();
      for (size_t index = 0; index < seeds.size(); ++index) {
        std::ofstream(own + '/' + std::to_string(index + 1), std::ios::binary)
            << joinInput({reader.name, seeds[index]});
      }
      writeDictionary(own + ".dict", Mutator(std::move(seeds), reader.layout, mutateBytes).words());
      std::cout << reader.name << '\n';
    }
  }

  void choose(std::string_view name) {
    chosen_ = findReader(readers_, name);
    expect(chosen_ != nullptr, "--reader names one of the target's readers");
    mutator_.emplace(chosen_->seeds(), chosen_->layout, mutateBytes);
  }

  void allow(double targetSeconds) { targetSeconds_ = targetSeconds; }

  void run(std::string_view bytes) {
    Input input = splitInput(bytes);
    const Reader* reader = findReader(readers_, input.reader);
    if (reader == nullptr) return;
    Trial trial(std::move(input.parts));
    reader->use(trial);
    ++runs_;
    if (!trial.wasRefused()) ++accepted_;
    if (reader == chosen_) mutator_->learnFrom(trial);
  }

  std::string mutated(std::string_view bytes, Random random) {
    expect(chosen_ != nullptr, "fuzzing needs a --reader");
    stopIfDue();
    Parts parts = splitInput(bytes).parts;
    mutator_->mutate(parts, random);
    return joinInput({chosen_->name, std::move(parts)});
  }

 private:
  // libFuzzer's own limit is on the wall clock, which gives less on a busy machine.
  void stopIfDue() const {
    int weights = 0;
    for (const Reader& reader : readers_) weights += reader.weight;
    const double spent = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    if (spent < targetSeconds_ * chosen_->weight / weights) return;
    std::cout << chosen_->name << ": " << std::lround(spent) << " s, " << runs_ << " runs, " << accepted_
              << " accepted" << std::flush;
    std::exit(EXIT_SUCCESS);
  }

  std::vector<Reader> readers_ = targetReaders();
  const Reader* chosen_ = nullptr;
  std::optional<Mutator> mutator_;
  double targetSeconds_ = HUGE_VAL;
  int64_t runs_ = 0;
  int64_t accepted_ = 0;
};

Driver& driver() {
  static Driver only;
  return only;
}

}  // namespace
}  // namespace recre::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  for (const std::string_view argument : std::span(*arguments, *count)) {
    const std::string value(argument.substr(argument.find('=') + 1));
    if (argument.starts_with("--reader=")) recre::fuzz::driver().choose(value);
    if (argument.starts_with("--seconds=")) recre::fuzz::driver().allow(std::stod(value));
    if (!argument.starts_with("--seeds=")) continue;
    recre::fuzz::driver().writeSeeds(value);
    std::exit(EXIT_SUCCESS);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  recre::fuzz::driver().run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
  const std::string bytes =
      recre::fuzz::driver().mutated({reinterpret_cast<const char*>(data), size}, recre::Random(seed));
  if (bytes.size() > maxSize) return 0;  // libFuzzer then asks again.
  std::copy(bytes.begin(), bytes.end(), data);
  return bytes.size();
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
