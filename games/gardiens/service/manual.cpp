#include "games/gardiens/service/manual.hpp"

#include <iostream>

#include <fmt/format.h>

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

}  // namespace

std::string manualOf(const Workbench& bench, ManualTopic topic) {
  std::string table = bench.word("manual-heading") + "\n|---|---|---|---|\n";
  for (const FieldSpec& field : fieldsOf(bench, topic)) {
    const std::string help = fmt::format("{}:{}", manualTopicNames[indexOf(topic)], field.path);
    const std::string fallback = field.required           ? bench.word("manual-required")
                                 : field.fallback.empty() ? ""
                                                          : "`" + field.fallback + "`";
    table += fmt::format("| `{}` | {} | {} | {} |\n", field.path, valuesOf(bench, field), fallback,
                         bench.knows(help) ? bench.word(help) : "");
  }
  return table;
}

int runManual(const Workbench& bench, const ManualOptions& options) {
  std::cout << manualOf(bench, options.topic);
  return platform::done;
}

}  // namespace recre::gardiens
