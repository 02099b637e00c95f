// What `recre` says of its own use: every --help, and the answer to a command line that it cannot take.
#pragma once

#include <memory>

#include "engine/core/problem.hpp"

namespace CLI {
class App;
class FormatterBase;
class ParseError;
}  // namespace CLI

namespace recre::app {

// A command's help ends with its lines of data/examples.json. Set it before adding subcommands.
std::shared_ptr<CLI::FormatterBase> helpFormatter();

// These take the parser as it stopped, and return the exit status. A misspelt command or option is told
// first, since it is what makes something else seem to be missing.
int answerRequest(const CLI::App& app, const CLI::ParseError& request);  // --help or --version
int refuseUsage(const CLI::App& app, const CLI::ParseError& error);
int refuseUsage(const CLI::App& app, const Problem& problem);

}  // namespace recre::app
