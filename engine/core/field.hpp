// The checked reader of data files. A format is one function that describes its fields:
//
//   void describe(Field pond, Pond& out) {
//     pond["rayon"].number(out.radius, {0.3, 10, Unit::Cells});
//     pond.optional("gele").flag(out.frozen);  // Absent or null: `frozen` keeps its default.
//   }
//
// `readJson` runs it over a file and reports every problem at once; `listFields` runs it over
// nothing and gives the format's manual. Keys, ids and choices match whatever their case, accents
// or surrounding spaces, and numbers and flags may be in quotes. A key that no description asks
// for is kept, with advice. A field in error leaves its destination as it was.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace recre {

enum class Unit { None, Cells, CellsPerSecond, Seconds, Coins, Life, Factor, Share, Pixels };
inline constexpr std::array<std::string_view, 9> unitNames = {
    "", "cells", "cells-per-second", "seconds", "coins", "life", "factor", "share", "pixels"};

// Both ends are allowed.
struct Range {
  double min = 0;
  double max = 0;
  Unit unit = Unit::None;
};

// How many items a list may hold.
struct Count {
  size_t min = 0;
  size_t max = 0;
};

using Names = std::span<const std::string_view>;

struct FieldNode;

// A place in the file being read. It is a light handle, valid until the description returns.
class Field {
 public:
  explicit Field(FieldNode& node) : node_(&node) {}

  Field operator[](std::string_view key) const;
  [[nodiscard]] Field optional(std::string_view key) const;

  // Reads "format" (1 when absent), and refuses a file from a version newer than `current`.
  int formatVersion(int current) const;

  void number(double& out, Range range) const;
  void integer(int& out, Range range) const;
  void seed(uint32_t& out) const;
  void flag(bool& out) const;
  void color(Color& out) const;     // "#rrggbb" or "#rgb"
  void id(std::string& out) const;  // Up to 48 letters, digits, "-" and "_", folded.
  void string(std::string& out, size_t maxCharacters) const;
  void text(Text& out, size_t maxCharacters) const;  // A string, or {"fr", "en"}.

  // One of `names`. `out`, an enum or an integer, gets its index.
  template <typename Index>
  void choice(Index& out, Names names) const {
    out = static_cast<Index>(chooseIndex(static_cast<size_t>(out), names));
  }

  // `describe(Field, Item&)` reads each item. When present, the list replaces `out`.
  template <typename Item, typename Describe>
  void list(std::vector<Item>& out, Count count, Describe describe) const {
    const auto size = openList(count);
    if (!size) return;
    out.assign(*size, Item{});
    for (size_t index = 0; index < *size; ++index) describe(item(index), out[index]);
  }

  // A list whose places each have a meaning: `describe(size)` reads them through `item`.
  void tuple(Count count, const std::function<void(size_t)>& describe) const;
  [[nodiscard]] Field item(size_t index) const;

  // An object keyed by ids of the author's choosing, in the file's order.
  void entries(Count count, const std::function<void(const std::string& id, Field)>& describe) const;

  // Fills `out` through `describe(Field, Value&)`, only when the file has this field.
  template <typename Value, typename Describe>
  void maybe(std::optional<Value>& out, Describe describe) const {
    if (enterOptional()) describe(*this, out.emplace());
  }

  // An object whose `key` names one of the variant's alternatives, in the order of `names`.
  // `describe(Field, Alternative&)` then reads the rest.
  template <typename Describe, typename... Alternatives>
  void variant(std::variant<Alternatives...>& out, std::string_view key, Names names,
               Describe describe) const {
    alternatives(key, names, [&](size_t chosen) {
      size_t index = 0;
      ((index++ == chosen ? describe(*this, out.template emplace<Alternatives>()) : void()), ...);
    });
  }

  [[nodiscard]] bool isPresent() const;
  // For a field with a short form, such as "flamme" for {"type": "flamme"}.
  [[nodiscard]] bool isString() const;
  // Whether this field and all it holds have been read without error. Checks that span several
  // fields ask first, so that one mistake gives one problem.
  [[nodiscard]] bool isSound() const;

  void fail(std::string code, Parameters parameters = {}) const;
  void advise(std::string code, Parameters parameters = {}) const;
  // Fails on a word that is none of `names`, suggesting the nearest.
  void failAsUnknown(std::string_view word, Names names) const;
  // For a description that gives up on this object: the keys it never reached are not called unknown.
  void skipRest() const;

  // What has been read here so far, as JSON: keys and values in their plain form, defaults filled
  // in, unknown keys kept. Reading that text again gives the same values.
  [[nodiscard]] std::string understood() const;

 private:
  [[nodiscard]] size_t chooseIndex(size_t fallback, Names names) const;
  [[nodiscard]] std::optional<size_t> openList(Count count) const;
  [[nodiscard]] bool enterOptional() const;
  void alternatives(std::string_view key, Names names, const std::function<void(size_t)>& describe) const;

  FieldNode* node_;
};

// What a reader refuses before it looks at any field.
struct JsonLimits {
  size_t bytes = size_t{256} * 1024;
  int depth = 16;
  size_t keysPerObject = 1000;
};

// A report lists this many errors and as much advice, then says how many more there were.
inline constexpr size_t maxProblemsListed = 200;

// Takes UTF-8, UTF-16 or Windows-1252, any line ending, comments and trailing commas.
Report readJson(const DataFile& file, const std::function<void(Field)>& describe, JsonLimits limits = {});

// One row of a format's manual.
struct FieldSpec {
  std::string path;  // "vagues[][].nombre"; "<id>" stands for a key of the author's choosing
  std::string kind;  // number, integer, flag, color, id, text, choice, list, entries or object
  bool required = false;
  std::optional<Range> range;  // Of the value, of a list's size or of a text's length.
  std::vector<std::string> choices;
  std::string fallback;  // As JSON; empty when there is none.
};

std::vector<FieldSpec> listFields(const std::function<void(Field)>& describe);

}  // namespace recre
