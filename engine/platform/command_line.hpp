// Declares a game's subcommands. The argument parser is slow to compile: one file a game includes this.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include <CLI/CLI.hpp>

#include "engine/core/text.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/typed_words.hpp"

namespace recre::platform {

// For an option of one real number or several.
inline CLI::Validator realBetween(const std::string& option, double min, double max) {
  const auto check = [=](const std::string& word) {
    realNumber(option, word, min, max);
    return std::string();
  };
  return {check, ""};
}

// A subcommand, and the options that its arguments fill.
template <typename Options>
struct Command {
  CLI::App& parser;
  Options& options;

  void addJsonFlag() const { parser.add_flag("--json", options.json, "Print JSON"); }

  // Help ends with what an option takes, in square brackets: app/tests/promises pins it from there.
  CLI::Option* addWholeNumber(const std::string& name, int64_t min, int64_t max, const std::string& help,
                              const std::function<void(int64_t)>& set) const {
    const auto parse = [=](const std::string& word) { set(wholeNumber(name, word, min, max)); };
    const std::string range = " [" + std::to_string(min) + " to " + std::to_string(max) + "]";
    return parser.add_option_function<std::string>(name, parse, help + range)->type_name("N");
  }

  // What `value` holds is the default.
  void addNumber(const std::string& name, int& value, int min, int max, const std::string& help) const {
    addWholeNumber(name, min, max, help, [&value](int64_t number) {
      value = static_cast<int>(number);
    })->default_str(std::to_string(value));
  }

  // `choose` gets the index of one of `names`.
  CLI::Option* addChoice(const std::string& name, std::span<const std::string_view> names,
                         const std::string& help, const std::function<void(size_t)>& choose) const {
    const auto parse = [=](const std::string& word) { choose(indexOfName(name, word, names)); };
    return parser.add_option_function<std::string>(name, parse, help + " [" + joinNames(names) + "]")
        ->type_name("NAME");
  }

  void addSeed(const std::string& help) const {
    addWholeNumber("--seed", 0, UINT32_MAX, help,
                   [&seed = options.seed](int64_t value) { seed = static_cast<uint32_t>(value); });
  }
};

// `Workbench::open()` gives what every subcommand starts from, or nothing once it has said why.
template <typename Workbench>
class Commands {
 public:
  Commands(CLI::App& game, int& exitStatus) : game_(game), exitStatus_(exitStatus) {}

  template <typename Options>
  Command<Options> add(const std::string& name, int (*run)(const Workbench&, const Options&),
                       const std::string& help) {
    const auto options = std::make_shared<Options>();
    CLI::App& parser = *game_.add_subcommand(name, help);
    parser.callback([run, options, &status = exitStatus_] {
      const auto bench = Workbench::open();
      status = bench ? run(*bench, *options) : badInput;
    });
    return {parser, *options};
  }

 private:
  CLI::App& game_;
  int& exitStatus_;
};

}  // namespace recre::platform
