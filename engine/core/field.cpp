// The reader's structure: objects, lists, paths and reports. Single values are in field_values.cpp.
#include "engine/core/field.hpp"

#include <algorithm>

#include "engine/core/field_node.hpp"
#include "engine/core/json_parser.hpp"

namespace recre {
namespace {

using Shape = FieldNode::Shape;

Range rangeOf(Count count) { return {static_cast<double>(count.min), static_cast<double>(count.max)}; }

bool holds(Field field, size_t size, Count count) {
  if (size >= count.min && size <= count.max) return true;
  const Parameters parameters = {{"found", std::to_string(size)},
                                 {"min", std::to_string(count.min)},
                                 {"max", std::to_string(count.max)}};
  field.fail(size == 0 ? "empty-list" : size < count.min ? "too-few" : "too-many", parameters);
  return false;
}

void openObject(FieldNode& node) {
  if (node.shape == Shape::Object) return;
  node.shape = Shape::Object;
  const Json* found = node.take();
  if (found == nullptr) return;
  if (!found->is_object()) return node.mistyped("not-object");
  for (const auto& entry : found->items())
    node.foldedMembers.emplace_back(foldName(entry.key()), &entry.value());
}

FieldNode& addMember(FieldNode& object, std::string_view key, bool required) {
  FieldNode& child = object.children.emplace_back();
  child.reading = object.reading;
  child.parent = &object;
  child.key = key;
  child.required = required;
  return child;
}

FieldNode& member(FieldNode& object, std::string_view key, bool required) {
  if (object.shape != Shape::Object && object.parent != nullptr && !object.required)
    object.document("object");
  openObject(object);
  for (FieldNode& child : object.children) {
    if (child.key == key) return child;
  }
  FieldNode& child = addMember(object, key, required);
  const std::string folded = foldName(key);
  for (const auto& [name, value] : object.foldedMembers) {
    if (name == folded && !value->is_null()) child.found = value;
  }
  return child;
}

// Calls `visit(key, value)` for each member of the file's object that no description asked for.
template <typename Visit>
void forEachUnknown(const FieldNode& node, Visit visit) {
  if (node.shape != Shape::Object || node.found == nullptr || node.isMistyped) return;
  auto next = node.children.begin();  // Most files keep the order of their description.
  for (const auto& entry : node.found->items()) {
    if (next != node.children.end() && next->found == &entry.value()) {
      ++next;
      continue;
    }
    const auto reads = [&](const FieldNode& child) { return child.found == &entry.value(); };
    const auto names = [&](const FieldNode& child) { return foldName(child.key) == foldName(entry.key()); };
    const bool known = entry.value().is_null()
                           ? std::any_of(node.children.begin(), node.children.end(), names)
                           : std::any_of(node.children.begin(), node.children.end(), reads);
    if (!known) visit(entry.key(), entry.value());
  }
}

// The description's own nesting bounds the recursion of the next two.
Json understoodAt(const FieldNode& node) {
  if (node.shape == Shape::Value) return node.value;
  if (node.shape == Shape::Unread) return node.found != nullptr ? *node.found : Json();
  if (node.children.empty() && !node.mayBeEmpty) return {};  // It was absent, and [] would be refused.
  Json result = node.shape == Shape::List ? Json::array() : Json::object();
  for (const FieldNode& child : node.children) {
    Json value = understoodAt(child);
    if (node.shape == Shape::List) {
      result.push_back(std::move(value));
    } else if (!value.is_null()) {
      result[child.key] = std::move(value);
    }
  }
  forEachUnknown(node, [&](const std::string& key, const Json& value) { result[key] = value; });
  return result;
}

// A description gave up on this object for want of a key. Of those that it never reached, one may misspell
// it.
void adviseOnAbandoned(FieldNode& node) {
  if (!node.isMistyped || node.shape != Shape::Object) return;
  std::vector<std::string_view> absent;
  bool lacksRequired = false;
  for (const FieldNode& child : node.children) {
    if (child.found == nullptr) absent.push_back(child.key);
    lacksRequired = lacksRequired || (child.found == nullptr && !child.sound);
  }
  if (!lacksRequired || node.found == nullptr || !node.found->is_object()) return;
  for (const auto& entry : node.found->items()) {
    const auto reads = [&](const FieldNode& child) { return child.found == &entry.value(); };
    if (entry.value().is_null() || std::any_of(node.children.begin(), node.children.end(), reads)) continue;
    const auto nearest = nearestName(entry.key(), absent);
    FieldNode stray{.reading = node.reading, .parent = &node, .key = entry.key()};
    if (nearest)
      Field(stray).advise("misspelt-key",
                          {{"key", printable(entry.key())}, {"nearest", std::string(*nearest)}});
  }
}

void adviseOnUnknownKeys(FieldNode& node) {
  adviseOnAbandoned(node);
  forEachUnknown(node, [&](const std::string& key, const Json&) {
    if (node.reading->report.advice.size() == maxProblemsListed) {
      ++node.reading->unlistedAdvice;
      return;
    }
    std::vector<std::string_view> known;
    for (const FieldNode& child : node.children) known.push_back(child.key);
    FieldNode stray{.reading = node.reading, .parent = &node, .key = key.empty() ? "\"\"" : key};
    if (const auto nearest = nearestName(key, known)) {
      Field(stray).advise("misspelt-key", {{"key", printable(key)}, {"nearest", std::string(*nearest)}});
    } else {
      Field(stray).advise("unknown-key", {{"key", printable(key)}});
    }
  });
  for (FieldNode& child : node.children) adviseOnUnknownKeys(child);
}

// A file that lacks most of what its format requires, and has keys from elsewhere, was given by mistake.
std::optional<Problem> asOtherKind(const FieldNode& root) {
  std::vector<std::string_view> known;
  std::vector<std::string_view> missing;
  size_t required = 0;
  for (const FieldNode& child : root.children) {
    known.push_back(child.key);
    required += child.required ? 1 : 0;
    if (child.required && child.found == nullptr) missing.push_back(child.key);
  }
  if (2 * missing.size() <= required) return std::nullopt;
  std::vector<std::string> strangers;
  forEachUnknown(root, [&](const std::string& key, const Json&) {
    if (!nearestName(key, known)) strangers.push_back(key);
  });
  if (strangers.empty() || strangers.size() + missing.size() < 4) return std::nullopt;
  const std::vector<std::string_view> found(strangers.begin(), strangers.end());
  return Problem{"other-kind",
                 root.reading->file,
                 "",
                 {{"found", printable(joinNames(found))}, {"missing", printable(joinNames(missing), 120)}}};
}

void record(const FieldNode& node, std::vector<Problem>& list, size_t& unlisted, std::string code,
            Parameters parameters) {
  if (list.size() == maxProblemsListed) {
    ++unlisted;
  } else {
    list.push_back({std::move(code), node.reading->file, node.path(), std::move(parameters)});
  }
}

}  // namespace

std::string FieldNode::path() const {
  if (parent == nullptr) return "";
  const std::string above = parent->path();
  if (parent->shape == Shape::List)
    return above + (reading->manual ? "[]" : "[" + std::to_string(index) + "]");
  return above + (above.empty() ? "" : ".") + printable(key);
}

void FieldNode::document(const char* kind, std::optional<Range> range, const Json& fallback, Names choices) {
  if (!reading->manual && !reading->keepsSpecs) return;
  spec = std::make_unique<FieldSpec>(
      FieldSpec{.path = path(),
                .kind = kind,
                .required = required,
                .range = range,
                .choices = {choices.begin(), choices.end()},
                .fallback = required || fallback.is_null() ? "" : toText(fallback)});
  if (reading->manual) reading->manual->push_back(*spec);
}

const Json* FieldNode::take() {
  if (found != nullptr || !required || reading->manual) return found;
  if (parent->found != nullptr && !parent->isMistyped) {
    Field(*this).fail("missing");
  } else if (!parent->sound) {
    sound = false;
  }
  return nullptr;
}

void FieldNode::mistyped(const char* code) {
  isMistyped = true;
  Field(*this).fail(code, {{"found", quote(*found)}});
}

std::string quote(const Json& value) {
  if (value.is_structured() && !value.empty()) return value.is_array() ? "[…]" : "{…}";
  return printable(toText(value), 40);
}

Field Field::operator[](std::string_view key) const { return Field(member(*node_, key, true)); }

Field Field::optional(std::string_view key) const { return Field(member(*node_, key, false)); }

int Field::formatVersion(int current) const {
  int version = 1;
  const Field field = optional("format");
  field.integer(version, {1, node_->reading->manual ? current : 1e9});
  if (version > current) {
    field.fail("newer-format", {{"found", std::to_string(version)}, {"current", std::to_string(current)}});
  }
  return version;
}

std::optional<size_t> Field::openList(Count count) const {
  node_->document("list", rangeOf(count));
  const Json* found = node_->take();
  node_->shape = Shape::List;
  node_->mayBeEmpty = count.min == 0;
  if (node_->reading->manual) return 1;
  if (found == nullptr) return std::nullopt;
  if (!found->is_array()) {
    node_->mistyped("not-list");
    return std::nullopt;
  }
  if (!holds(*this, found->size(), count)) return std::nullopt;
  return found->size();
}

Field Field::item(size_t index) const {
  auto& items = node_->children;
  const auto place =
      std::find_if(items.rbegin(), items.rend(), [&](const auto& known) { return known.index <= index; });
  if (place != items.rend() && place->index == index) return Field(*place);
  const Json* list = node_->found;
  FieldNode& child = *items.emplace(place.base());
  child.reading = node_->reading;
  child.parent = node_;
  child.index = index;
  child.required = true;
  if (list != nullptr && list->is_array() && index < list->size()) child.found = &(*list)[index];
  return Field(child);
}

void Field::tuple(Count count, const std::function<void(size_t)>& describe) const {
  if (const auto size = openList(count)) describe(*size);
}

void Field::entries(Count count, const std::function<void(const std::string&, Field)>& describe) const {
  node_->document("entries", rangeOf(count));
  if (!node_->reading->manual && node_->take() == nullptr) return;
  openObject(*node_);
  if (node_->reading->manual) return describe("<id>", (*this)["<id>"]);
  if (node_->isMistyped) return;
  if (!holds(*this, node_->foldedMembers.size(), count)) return skipRest();
  size_t described = 0;
  for (const auto& [name, value] : node_->foldedMembers) {
    // Keys differ, so there is none to look for unless the description has asked for some by itself.
    const bool isNew = node_->children.size() == described++;
    FieldNode& entry = isNew ? addMember(*node_, name, true) : member(*node_, name, true);
    if (!value->is_null()) entry.found = value;
    describe(name, Field(entry));
  }
}

bool Field::enterOptional() const { return node_->reading->manual || node_->found != nullptr; }

void Field::alternatives(std::string_view key, Names names,
                         const std::function<void(size_t)>& describe) const {
  const Field tag = (*this)[key];
  const size_t chosen = tag.chooseIndex(0, names);
  if (node_->reading->manual) {
    // Each alternative's fields go under its name, as in "couches[](taches).seuil".
    std::vector<FieldSpec>& manual = *node_->reading->manual;
    const size_t prefix = node_->path().size();
    for (size_t index = 0; index < names.size(); ++index) {
      const size_t firstRow = manual.size();
      node_->children.clear();
      describe(index);
      for (size_t row = firstRow; row < manual.size(); ++row) {
        manual[row].path.insert(prefix, "(" + std::string(names[index]) + ")");
      }
    }
  } else if (tag.isSound()) {
    node_->alternative = names[chosen];
    describe(chosen);
  } else {
    skipRest();
  }
}

void Field::skipRest() const { node_->isMistyped = true; }

bool Field::isPresent() const { return node_->found != nullptr; }

bool Field::isString() const { return node_->found != nullptr && node_->found->is_string(); }

bool Field::isSound() const { return node_->sound && !node_->reading->manual; }

void Field::fail(std::string code, Parameters parameters) const {
  Reading& reading = *node_->reading;
  record(*node_, reading.report.errors, reading.unlistedErrors, std::move(code), std::move(parameters));
  for (FieldNode* node = node_; node != nullptr; node = node->parent) node->sound = false;
}

void Field::advise(std::string code, Parameters parameters) const {
  Reading& reading = *node_->reading;
  record(*node_, reading.report.advice, reading.unlistedAdvice, std::move(code), std::move(parameters));
}

std::string Field::understood() const { return toText(understoodAt(*node_)); }

Report readJson(const DataFile& file, const std::function<void(Field)>& describe, JsonLimits limits) {
  Json document;
  if (auto problem = parseJson(file, limits, document)) return {.errors = {std::move(*problem)}};
  Reading reading{.file = file.name, .keepsSpecs = file.afterReading != nullptr};
  FieldNode root{.reading = &reading, .found = &document};
  describe(Field(root));
  adviseOnUnknownKeys(root);
  if (file.afterReading) file.afterReading(root);
  if (auto mistake = asOtherKind(root)) return {.errors = {std::move(*mistake)}};
  const auto countTheRest = [&](std::vector<Problem>& list, size_t unlisted) {
    if (unlisted > 0) list.push_back({"more-problems", file.name, "", {{"count", std::to_string(unlisted)}}});
  };
  countTheRest(reading.report.errors, reading.unlistedErrors);
  countTheRest(reading.report.advice, reading.unlistedAdvice);
  return reading.report;
}

std::vector<FieldSpec> listFields(const std::function<void(Field)>& describe) {
  Reading reading{.manual = std::vector<FieldSpec>{}};
  FieldNode root{.reading = &reading};
  describe(Field(root));
  return *reading.manual;
}

}  // namespace recre
