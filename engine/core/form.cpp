#include "engine/core/form.hpp"

#include <algorithm>

#include "engine/core/field_node.hpp"

namespace recre {
namespace {

Json plainDocumentAt(const FieldNode& node) {
  if (!node.found->is_structured()) return node.sound && !node.value.is_null() ? node.value : *node.found;
  Json plain = node.found->is_array() ? Json::array() : Json::object();
  for (const auto& [key, value] : node.found->items()) {
    const auto child =
        std::find_if(node.children.begin(), node.children.end(),
                     [found = &value](const FieldNode& known) { return known.found == found; });
    const bool isKnown = child != node.children.end();
    Json item = isKnown ? plainDocumentAt(*child) : value;
    if (plain.is_array()) {
      plain.push_back(std::move(item));
    } else {
      plain[isKnown ? child->key : key] = std::move(item);
    }
  }
  return plain;
}

std::string kindAt(const FieldNode& node) {
  if (node.spec) return node.spec->kind;
  return node.shape == FieldNode::Shape::Object ? "object" : "undescribed";
}

// As in a manual: "couches[](taches).seuil".
std::string patternOf(const FieldNode& child, const std::string& above) {
  const FieldNode& parent = *child.parent;
  if (parent.shape == FieldNode::Shape::List) return above + "[]";
  const bool isTag = &child == &parent.children.front();
  const std::string variant = parent.alternative.empty() || isTag ? "" : "(" + parent.alternative + ")";
  return above + variant + (above.empty() ? "" : ".") + (kindAt(parent) == "entries" ? "<id>" : child.key);
}

Json formFieldAt(const FieldNode& node, const Json& keys, const std::string& pattern,
                 const std::function<bool(const Json&)>& isOmitted) {
  Json field = {{"keys", keys},
                {"pattern", pattern},
                {"kind", kindAt(node)},
                {"isRequired", node.required},
                {"isPresent", node.found != nullptr},
                {"value", node.value}};
  if (node.spec && node.spec->range) {
    const Range& range = *node.spec->range;
    field["range"] = {
        {"min", range.min}, {"max", range.max}, {"unit", unitNames[static_cast<size_t>(range.unit)]}};
  }
  if (node.spec && !node.spec->choices.empty()) field["choices"] = node.spec->choices;
  if (!node.alternative.empty()) field["alternative"] = node.alternative;

  Json children = Json::array();
  for (const FieldNode& child : node.children) {
    Json childKeys = keys;
    childKeys.push_back(node.shape == FieldNode::Shape::List ? Json(child.index) : Json(child.key));
    if (isOmitted && isOmitted(childKeys)) continue;
    children.push_back(formFieldAt(child, childKeys, patternOf(child, pattern), isOmitted));
  }
  field["children"] = std::move(children);
  return field;
}

}  // namespace

DataFile withForm(DataFile file, Json& form, std::function<bool(const Json&)> isOmitted) {
  file.afterReading = [&form, isOmitted = std::move(isOmitted)](const FieldNode& root) {
    form = {{"document", plainDocumentAt(root)}, {"root", formFieldAt(root, Json::array(), "", isOmitted)}};
  };
  return file;
}

}  // namespace recre
