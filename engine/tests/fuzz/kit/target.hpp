// A fuzz target is a few readers, each with sound inputs to start from. See docs/development.md.
//
// An input is a reader's name on the first line, then one or more parts: files, or messages in order.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/random.hpp"

namespace recre::fuzz {

using Parts = std::vector<std::string>;

struct Input {
  std::string reader;
  Parts parts;  // One at least.
};

Input splitInput(std::string_view bytes);
std::string joinInput(const Input& input);

// Throws when a rule does not hold, which makes the input a finding.
void expect(bool holds, const char* rule);

// One input, as its reader gets it.
class Trial {
 public:
  explicit Trial(Parts parts);

  [[nodiscard]] const Parts& parts() const { return parts_; }
  [[nodiscard]] std::string part(size_t index = 0) const;  // Empty past the last.
  [[nodiscard]] DataFile file(size_t index = 0) const { return {"input", part(index)}; }
  // The parts under these paths, in order. Any other file comes from the folder `others`.
  [[nodiscard]] DataFolder folder(std::vector<std::string> paths, const std::string& others = "") const;

  // Equal inputs draw equal numbers.
  Random& random() { return random_; }

  // A reader's verdict goes through one of these: seeds must be accepted, and errors teach the mutator.
  bool accepts(bool isAccepted);
  bool accepts(const Report& report);
  template <typename Value>
  std::optional<Value> take(Loaded<Value> loaded) {
    expect(accepts(loaded.report) == loaded.value.has_value(), "a file gives a value or an error");
    return std::move(loaded.value);
  }

  [[nodiscard]] bool wasRefused() const { return wasRefused_; }
  [[nodiscard]] const std::vector<Problem>& errors() const { return errors_; }

 private:
  Parts parts_;
  Random random_;
  bool wasRefused_ = false;
  std::vector<Problem> errors_;
};

enum class Layout {
  Files,     // Each part has its role.
  Sequence,  // Parts may be dropped, repeated and reordered.
  Packed,    // A sequence in MessagePack.
};

struct Reader {
  std::string name;
  std::function<std::vector<Parts>()> seeds;
  std::function<void(Trial&)> use;  // Reads the input, then does with it what the program would.
  Layout layout = Layout::Files;
  int weight = 4;  // Its share of the target's time.
};

// For a reader with few paths, or whose runs are very short.
inline Reader briefly(Reader reader) {
  reader.weight = 1;
  return reader;
}

// Each target defines it. It runs from the project's root.
std::vector<Reader> targetReaders();

// Null when there is none of that name.
const Reader* findReader(const std::vector<Reader>& readers, std::string_view name);

}  // namespace recre::fuzz
