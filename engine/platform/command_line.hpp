// Declares a game's subcommands. The argument parser is slow to compile: one file a game includes this.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include <CLI/CLI.hpp>

#include "engine/core/text.hpp"
#include "engine/platform/exit_status.hpp"

namespace recre::platform {

// A subcommand, and the options that its arguments fill.
template <typename Options>
struct Command {
  CLI::App& parser;
  Options& options;

  void addJsonFlag() const { parser.add_flag("--json", options.json, "Print JSON"); }

  void addNumber(const std::string& name, int& value, int min, int max, const std::string& help) const {
    parser.add_option(name, value, help)
        ->check(CLI::Range(min, max).description(""))
        ->type_name("N")
        ->capture_default_str();
  }

  // `choose` gets the index of one of `names`.
  void addChoice(const std::string& name, std::span<const std::string_view> names, const std::string& help,
                 const std::function<void(size_t)>& choose) const {
    const auto parse = [=](const std::string& word) {
      const auto found = std::find(names.begin(), names.end(), foldName(word));
      if (found == names.end())
        throw CLI::ValidationError(name, printable(word) + " is not one of " + joinNames(names));
      choose(static_cast<size_t>(found - names.begin()));
    };
    parser.add_option_function<std::string>(name, parse, help + ": " + joinNames(names))->type_name("NAME");
  }

  void addSeed(const std::string& help) const {
    const auto set = [&seed = options.seed](int64_t value) { seed = static_cast<uint32_t>(value); };
    parser.add_option_function<int64_t>("--seed", set, help)
        ->check(CLI::Range(int64_t{0}, int64_t{UINT32_MAX}).description(""))
        ->type_name("N");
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
