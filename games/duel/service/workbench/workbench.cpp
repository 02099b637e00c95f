#include "games/duel/service/workbench/workbench.hpp"

#include <string>
#include <utility>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/wording.hpp"

namespace recre::duel {

std::optional<Workbench> Workbench::open() {
  Workbench bench;
  Report report = bench.openGame("duel", {"problems.json", "reports.json", std::string(wordingFile)});
  Loaded<Content> content = readContent(bench.folder());
  report.append(content.report);
  bench.explain(report);
  if (!report.ok() || !content.value) return std::nullopt;
  bench.content_ = std::make_shared<const Content>(std::move(*content.value));
  return bench;
}

}  // namespace recre::duel
