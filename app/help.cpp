#include "app/help.hpp"

#include <algorithm>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

#include "app/messages.hpp"
#include "engine/core/field.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/typed_words.hpp"

namespace recre::app {
namespace {

using Words = std::vector<std::string>;

constexpr size_t termColumns = 28;
constexpr size_t lineColumns = 100;

// "recre gardiens scores"
std::string fullNameOf(const CLI::App& command) {
  const CLI::App* parent = command.get_parent();
  return (parent ? fullNameOf(*parent) + " " : "") + command.get_name();
}

void addWords(Words& words, const std::string& text) {
  std::istringstream stream(text);
  for (std::string word; stream >> word;) words.push_back(word);
}

// A term, and beside it its words, over as many lines as they need.
std::string entryOf(const std::string& term, const Words& words) {
  const std::string margin(termColumns - 1, ' ');
  std::string lines;
  std::string line = "  " + term;
  if (line.size() >= margin.size()) lines = std::exchange(line, "") + '\n';
  line.resize(margin.size(), ' ');
  for (const std::string& word : words) {
    if (line != margin && countCharacters(line + word) >= lineColumns)
      lines += std::exchange(line, margin) + '\n';
    line += ' ' + word;
  }
  return lines + line + '\n';
}

class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(termColumns);
    label("Positionals", "Arguments");
  }

  std::string make_help(const CLI::App* command, std::string /*name*/,
                        CLI::AppFormatMode mode) const override {
    if (mode == CLI::AppFormatMode::Sub) return make_expanded(command);
    const std::string text = Formatter::make_help(command, fullNameOf(*command), mode);
    return CLI::detail::find_and_replace(text, "\n\n\n", "\n\n");
  }

  // A group of options, of which a command takes one.
  std::string make_expanded(const CLI::App* group) const override {
    const auto isOwn = [group](const CLI::Option* option) { return option != group->get_help_ptr(); };
    return make_group(group->get_description() + " (one of these)", false, group->get_options(isOwn));
  }

  std::string make_option(const CLI::Option* option, bool isPositional) const override {
    std::string term = make_option_name(option, isPositional);
    if (!isPositional && option->get_type_size() != 0) term += " " + option->get_type_name();

    const std::string& description = option->get_description();
    const size_t values = std::min(description.rfind(" ["), description.size());
    Words words;
    addWords(words, description.substr(0, values));
    if (!option->get_default_str().empty()) words.push_back("(default: " + option->get_default_str() + ")");
    if (option->get_required()) words.emplace_back("(required)");
    if (!isPositional && option->get_expected_max() == CLI::detail::expected_max_vector_size)
      words.emplace_back("(repeatable)");
    for (const CLI::Option* other : option->get_needs()) words.push_back("(needs " + other->get_name() + ")");
    if (description.find(" to ", values) == std::string::npos) {
      addWords(words, description.substr(values));
    } else {
      words.push_back(description.substr(values + 1));  // A range stays on one line.
    }
    return entryOf(term, words);
  }

  std::string make_footer(const CLI::App* command) const override {
    Words examples;
    readJson(platform::readFile(platform::shareFolder() / "app" / "examples.json"), [&](Field root) {
      root[fullNameOf(*command)].list(examples, {1, 20},
                                      [](Field field, std::string& line) { field.string(line, 200); });
    });
    std::string text = "Examples:\n";
    for (const std::string& example : examples) text += "  " + example + '\n';
    return text + "\nExit status: 0 done; 1 a check ran and fell short; 2 bad input or usage.\n";
  }
};

// From `recre` down to the last command named.
std::vector<const CLI::App*> commandsNamed(const CLI::App& app) {
  std::vector<const CLI::App*> commands = {&app};
  while (!commands.back()->get_subcommands().empty())
    commands.push_back(commands.back()->get_subcommands().front());
  return commands;
}

Words subcommandsOf(const CLI::App& command) {
  Words names;
  for (const CLI::App* part : command.get_subcommands({})) {
    if (!part->get_name().empty()) names.push_back(part->get_name());
  }
  return names;
}

Words optionsOf(const CLI::App& command) {
  Words names;
  std::vector<const CLI::App*> groups =
      command.get_subcommands([](const CLI::App* part) { return part->get_name().empty(); });
  groups.insert(groups.begin(), &command);
  for (const CLI::App* group : groups) {
    for (const CLI::Option* option : group->get_options()) {
      if (option->nonpositional() && (group == &command || option != group->get_help_ptr()))
        names.push_back(option->get_name());
    }
  }
  return names;
}

Problem problemOfStray(const CLI::App& command, const std::string& word) {
  const std::string place = fullNameOf(command);
  const Words options = optionsOf(command);
  if (word.size() > 1 && word.starts_with('-')) {
    return platform::unknownName(place, word.substr(0, word.find('=')), options);
  }
  Words names = subcommandsOf(command);
  if (names.empty()) return {"extra-argument", place, "", {{"found", '"' + printable(word) + '"'}}};
  names.insert(names.end(), options.begin(), options.end());
  return platform::unknownName(place, word, names);
}

std::optional<Problem> firstStray(const CLI::App& app) {
  for (const CLI::App* command : commandsNamed(app)) {
    for (const std::string& word : command->remaining()) {
      if (word != "--") return problemOfStray(*command, word);
    }
  }
  return std::nullopt;
}

}  // namespace

std::shared_ptr<CLI::FormatterBase> helpFormatter() { return std::make_shared<HelpFormatter>(); }

int answerRequest(const CLI::App& app, const CLI::ParseError& request) {
  if (const auto stray = firstStray(app); stray && !subcommandsOf(*commandsNamed(app).back()).empty())
    return refuseUsage(app, *stray);
  return app.exit(request);
}

int refuseUsage(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App& command = *commandsNamed(app).back();
  if (!subcommandsOf(command).empty() && !firstStray(app)) {
    std::cerr << app.help();
    return platform::badInput;
  }
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_required() && option->empty())
        return refuseUsage(
            app, Problem{"missing-argument", fullNameOf(command), "", {{"name", option->get_name()}}});
    }
  }
  return refuseUsage(app, Problem{"bad-usage", fullNameOf(command), "", {{"reason", error.what()}}});
}

int refuseUsage(const CLI::App& app, const Problem& problem) {
  const Messages messages;
  std::cerr << messages.error(firstStray(app).value_or(problem))
            << messages.line("see-help", {{"command", fullNameOf(*commandsNamed(app).back())}});
  return platform::badInput;
}

}  // namespace recre::app
