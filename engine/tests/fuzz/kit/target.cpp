#include "engine/tests/fuzz/kit/target.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/platform/files.hpp"

namespace recre::fuzz {
namespace {

constexpr std::string_view betweenParts = "\n----\n";

}  // namespace

Input splitInput(std::string_view bytes) {
  Input input{std::string(bytes.substr(0, bytes.find('\n')))};
  bytes.remove_prefix(std::min(bytes.size(), input.reader.size() + 1));
  for (size_t end = 0; (end = bytes.find(betweenParts)) != std::string_view::npos;) {
    input.parts.emplace_back(bytes.substr(0, end));
    bytes.remove_prefix(end + betweenParts.size());
  }
  input.parts.emplace_back(bytes);
  return input;
}

std::string joinInput(const Input& input) {
  std::string bytes = input.reader + '\n';
  for (size_t index = 0; index < input.parts.size(); ++index)
    bytes.append(index == 0 ? "" : betweenParts).append(input.parts[index]);
  return bytes;
}

void expect(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(std::string("broken rule: ") + rule);
}

Trial::Trial(Parts parts) : parts_(std::move(parts)) {
  uint32_t seed = 0;
  for (const std::string& bytes : parts_) {
    for (const char byte : bytes) seed = seed * 31 + static_cast<unsigned char>(byte);
  }
  random_ = Random(seed);
}

std::string Trial::part(size_t index) const { return index < parts_.size() ? parts_[index] : ""; }

DataFolder Trial::folder(std::vector<std::string> paths, const std::string& others) const {
  return [this, given = std::move(paths), others](const std::string& path) -> DataFile {
    const auto found = std::find(given.begin(), given.end(), path);
    if (found != given.end()) return {path, part(found - given.begin())};
    return others.empty() ? DataFile{path} : platform::openFolder(others)(path);
  };
}

bool Trial::accepts(bool isAccepted) {
  wasRefused_ = wasRefused_ || !isAccepted;
  return isAccepted;
}

bool Trial::accepts(const Report& report) {
  errors_.insert(errors_.end(), report.errors.begin(), report.errors.end());
  return accepts(report.ok());
}

const Reader* findReader(const std::vector<Reader>& readers, std::string_view name) {
  for (const Reader& reader : readers) {
    if (reader.name == name) return &reader;
  }
  return nullptr;
}

}  // namespace recre::fuzz
