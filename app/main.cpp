// Joins the games to the server and the command line.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

namespace {

constexpr int done = 0;
constexpr int badInput = 2;

int runCommandLine(int argc, char** argv) {
  CLI::App app("Récré: games to play in a browser, and the tools that make them.", "recre");
  app.set_version_flag("--version", "recre " RECRE_VERSION);
  app.require_subcommand(0, 1);
  app.footer("Exit status: 0 done; 1 a check ran and fell short; 2 bad input or usage.");

  // Each command runs as its parser's callback, and leaves its status here.
  int exitStatus = done;

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? done : badInput;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return badInput;
  }
  return exitStatus;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return runCommandLine(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "recre: " << error.what() << '\n';
    return badInput;
  }
}
