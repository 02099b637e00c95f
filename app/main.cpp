// Joins the games to the server and the command line.
#include <exception>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "app/backup.hpp"
#include "app/export.hpp"
#include "app/help.hpp"
#include "app/serve.hpp"
#include "engine/platform/command_line.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/camping/service/commands/commands.hpp"
#include "games/duel/service/commands/commands.hpp"
#include "games/gardiens/service/commands.hpp"
#include "games/gouter/service/commands/commands.hpp"

namespace recre::app {
namespace {

void addDataOption(CLI::App& command, std::string& folder) {
  folder = platform::toUtf8(platform::userDataFolder());
  command.add_option("--data", folder, "The folder for the server's own data")
      ->type_name("DIR")
      ->capture_default_str();
}

void addSiteOption(CLI::App& command, std::string& folder) {
  folder = platform::toUtf8(platform::siteFolder());
  command.add_option("--site", folder, "The folder of the pages")->type_name("DIR")->capture_default_str();
}

void addHostingOptions(CLI::App& command, ServeOptions& options) {
  command.option_defaults()->group("Hosting");
  command.add_option("--origin", options.origins, "Another site whose pages may call this server")
      ->type_name("URL");
  CLI::Option* proxy =
      command.add_option("--proxy", options.proxies, "A proxy whose X-Forwarded-For is believed")
          ->type_name("IP");
  command.add_option("--country-header", options.countryHeader, "The header in which it gives countries")
      ->type_name("NAME")
      ->needs(proxy);
  const platform::Command<ServeOptions> numbers{command, options};
  const auto addLimit = [&](const std::string& what, int& limit) {
    numbers.addNumber("--" + what + "-per-minute", limit, 0, INT32_MAX, "From one address; 0 sets no limit");
  };
  addLimit("scores", options.scoresPerMinute);
  addLimit("recordings", options.recordingsPerMinute);
  addLimit("visits", options.visitsPerMinute);
}

void addServeCommand(CLI::App& app, int& exitStatus) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Serve the games, and open them in the browser");
  platform::Command<ServeOptions>{command, *options}
      .addWholeNumber("--port", 0, UINT16_MAX, "The port to listen on; 0 takes any free one",
                      [options](int64_t port) { options->port = static_cast<uint16_t>(port); })
      ->default_str(std::to_string(options->port));
  addDataOption(command, options->dataFolder);
  addSiteOption(command, options->siteFolder);
  command
      .add_option("--studio", options->studioFolder,
                  "Lay it over Petits Gardiens' data; the editor and the workshops save there")
      ->type_name("DIR");
  command.add_flag("--lan", options->lan, "Let other machines on the network connect");
  command.add_flag("--no-open", options->noOpen, "Do not open the browser");
  command.add_option("--page", options->page, "The page to open rather than the shelf, such as gouter/")
      ->type_name("PATH");
  command.add_flag("--reuse", options->reuse, "If Récré already serves on that port, only open the browser");
  addHostingOptions(command, *options);
  gouter::addPartyOptions(command, options->party);
  command.callback([options, &exitStatus] { exitStatus = serve(*options); });
}

void addBackupCommand(CLI::App& app, int& exitStatus) {
  const auto options = std::make_shared<BackupOptions>();
  CLI::App& command = *app.add_subcommand("backup", "Copy the server's data, even while it runs");
  command.add_option("DESTINATION", options->destination, "The folder to copy it to")->required();
  addDataOption(command, options->dataFolder);
  command.add_flag("--json", options->json, "Print JSON");
  command.callback([options, &exitStatus] { exitStatus = backUp(*options); });
}

void addExportCommand(CLI::App& app, int& exitStatus) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App& command = *app.add_subcommand("export", "Write the site as plain files, ready to publish");
  command.add_option("-o,--output", options->destination, "The folder to write")
      ->type_name("SITE")
      ->required();
  command.add_option("--studio", options->studioFolder, "With this folder's levels and settings")
      ->type_name("DIR");
  addSiteOption(command, options->siteFolder);
  command.add_flag("--json", options->json, "Print JSON");
  command.callback([options, &exitStatus] { exitStatus = exportSite(*options); });
}

int runCommandLine(int argc, char** argv) {
  CLI::App app("Récré: games to play in a browser, and the tools that make them.", "recre");
  app.set_version_flag("--version", "recre " RECRE_VERSION);
  app.require_subcommand(1);
  app.formatter(helpFormatter());

  // Each command runs as its parser's callback, and leaves its status here.
  int exitStatus = platform::done;
  addServeCommand(app, exitStatus);
  addBackupCommand(app, exitStatus);
  addExportCommand(app, exitStatus);
  gardiens::addCommands(app, exitStatus);
  gouter::addCommands(app, exitStatus);
  duel::addCommands(app, exitStatus);
  camping::addCommands(app, exitStatus);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return answerRequest(app, request);
  } catch (const CLI::ParseError& error) {
    return refuseUsage(app, error);
  } catch (const platform::UsageError& error) {
    return refuseUsage(app, error.problem);
  }
  return exitStatus;
}

}  // namespace
}  // namespace recre::app

int main(int argc, char** argv) {
  recre::platform::prepareTerminal();
  try {
    return recre::app::runCommandLine(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "recre: " << error.what() << '\n';
    return recre::platform::badInput;
  }
}
