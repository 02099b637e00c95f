#include "games/gardiens/service/manual.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/numbers_format.hpp"

namespace recre::gardiens {
namespace {

std::vector<FieldSpec> fieldsOf(const Workbench& bench, ManualTopic topic) {
  return listFields([&](Field root) {
    if (topic == ManualTopic::Level) {
      Level level;
      describeLevel(root, level, bench.content().numbers);
    } else {
      Numbers numbers;
      describeNumbers(root, numbers);
    }
  });
}

std::string valuesOf(const Workbench& bench, const FieldSpec& field) {
  if (field.choices.size() > 1) return fmt::format("`{}`", fmt::join(field.choices, "`, `"));
  if (!field.range) return bench.word("kind-" + field.kind);
  const std::string values = bench.word("kind-" + field.kind, {{"min", formatNumber(field.range->min)},
                                                               {"max", formatNumber(field.range->max)}});
  const std::string unit(unitNames[indexOf(field.range->unit)]);
  return unit.empty() ? values : values + " " + bench.word("unit-" + unit);
}

std::string helpOf(const Workbench& bench, ManualTopic topic, const FieldSpec& field) {
  const std::string code = fmt::format("{}:{}", manualTopicNames[indexOf(topic)], field.path);
  return bench.knows(code) ? bench.word(code) : "";
}

Json manualJson(const Workbench& bench, ManualTopic topic) {
  Json fields = Json::array();
  for (const FieldSpec& field : fieldsOf(bench, topic)) {
    Json range;
    if (field.range) {
      range = {{"min", field.range->min},
               {"max", field.range->max},
               {"unit", unitNames[indexOf(field.range->unit)]}};
    }
    fields.push_back({{"path", field.path},
                      {"kind", field.kind},
                      {"required", field.required},
                      {"default", field.required || field.fallback.empty() ? Json() : Json(field.fallback)},
                      {"range", std::move(range)},
                      {"choices", field.choices},
                      {"help", helpOf(bench, topic, field)}});
  }
  return fields;
}

}  // namespace

std::string manualOf(const Workbench& bench, ManualTopic topic) {
  std::string table = bench.word("manual-heading") + "\n|---|---|---|---|\n";
  for (const FieldSpec& field : fieldsOf(bench, topic)) {
    const std::string fallback = field.required           ? bench.word("manual-required")
                                 : field.fallback.empty() ? ""
                                                          : "`" + field.fallback + "`";
    table += fmt::format("| `{}` | {} | {} | {} |\n", field.path, valuesOf(bench, field), fallback,
                         helpOf(bench, topic, field));
  }
  return table;
}

int runManual(const Workbench& bench, const ManualOptions& options) {
  std::cout << (options.json ? toText(manualJson(bench, options.topic), 2) + '\n'
                             : manualOf(bench, options.topic));
  return platform::done;
}

}  // namespace recre::gardiens
