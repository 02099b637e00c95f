// A message is one flat MessagePack array. A single function describes its fields, each with its range,
// and serves both ways: a writer clamps to the range, and a reader refuses what lies outside it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/json.hpp"

namespace recre::gouter {

// A real number travels as a whole number of parts.
struct WireScale {
  double min = 0;
  double max = 1;
  double partsPerUnit = 100;
};

class Wire {
 public:
  Wire();                                 // To write.
  explicit Wire(std::string_view bytes);  // To read. What precedes a flaw can still be read.
  ~Wire();
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  [[nodiscard]] bool isReading() const { return isReading_; }
  // Whether every field was there and in range, with nothing left over.
  [[nodiscard]] bool wasReadWhole() const;
  void refuse() { isRefused_ = true; }
  [[nodiscard]] std::string written() const;

  // Integers, enums and flags.
  template <typename Whole>
  void whole(Whole& value, int64_t min, int64_t max) {
    value = static_cast<Whole>(carry(static_cast<int64_t>(value), min, max));
  }
  void counter(uint32_t& value) { whole(value, 0, UINT32_MAX); }
  void flag(bool& value) { whole(value, 0, 1); }
  template <typename Enum>
  void choice(Enum& value, size_t count) {
    whole(value, 0, static_cast<int64_t>(count) - 1);
  }
  void real(double& value, WireScale scale);
  void text(std::string& value, size_t mostBytes);
  void bytes(std::vector<uint8_t>& value);

  template <typename Item, typename Describe>
  void list(std::vector<Item>& items, size_t most, Describe describe) {
    items.resize(carrySize(items.size(), most));
    for (Item& item : items) describe(item);
  }

  template <typename Value, typename Describe>
  void maybe(std::optional<Value>& value, Describe describe) {
    bool isThere = value.has_value();
    flag(isThere);
    if (isThere) describe(value ? *value : value.emplace());
  }

  template <typename Describe, typename... Alternatives>
  void variant(std::variant<Alternatives...>& value, Describe describe) {
    size_t chosen = value.index();
    choice(chosen, sizeof...(Alternatives));
    size_t index = 0;
    if (isReading_) ((index++ == chosen ? void(value.template emplace<Alternatives>()) : void()), ...);
    std::visit(describe, value);
  }

 private:
  int64_t carry(int64_t value, int64_t min, int64_t max);
  size_t carrySize(size_t size, size_t most);
  const Json& take();

  std::unique_ptr<Json> values_;
  size_t taken_ = 0;
  bool isReading_ = false;
  bool isRefused_ = false;
};

}  // namespace recre::gouter
