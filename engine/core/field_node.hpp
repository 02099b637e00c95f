// The tree that a description leaves behind it as it reads. Private to the reader.
#pragma once

#include <list>
#include <memory>

#include <nlohmann/json.hpp>

#include "engine/core/field.hpp"
#include "engine/core/json.hpp"

namespace recre {

// One run of a description, over a file or for a manual.
struct Reading {
  std::string file;
  bool keepsSpecs = false;
  Report report;
  size_t unlistedErrors = 0;
  size_t unlistedAdvice = 0;
  std::optional<std::vector<FieldSpec>> manual;
};

struct FieldNode {
  enum class Shape { Unread, Value, Object, List };

  Reading* reading = nullptr;
  FieldNode* parent = nullptr;
  std::string key;  // Empty for an item of a list.
  size_t index = 0;
  const Json* found = nullptr;  // Null when the file has nothing here.
  bool required = false;
  bool sound = true;
  bool isMistyped = false;  // What it should hold is then not reported as missing too.
  bool mayBeEmpty = true;   // Of a list.
  Shape shape = Shape::Unread;
  Json value;                       // As understood.
  std::unique_ptr<FieldSpec> spec;  // When the reading keeps them.
  std::string alternative;          // Of a variant.
  std::vector<std::pair<std::string, const Json*>> foldedMembers;
  std::list<FieldNode> children;

  [[nodiscard]] std::string path() const;

  // Adds this field to the manual or the form, if one is being made.
  void document(const char* kind, std::optional<Range> range = {}, const Json& fallback = {},
                Names choices = {});

  // What the file has here, after reporting a required field as missing.
  const Json* take();

  // Reports that what is here is not of the kind expected.
  void mistyped(const char* code);
};

// A value from a user's file, short and safe enough to quote in a problem.
std::string quote(const Json& value);

}  // namespace recre
