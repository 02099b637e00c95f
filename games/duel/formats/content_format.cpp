#include "games/duel/formats/content_format.hpp"

#include <string>
#include <utility>

#include "games/duel/formats/content_parts.hpp"

namespace recre::duel {
namespace {

struct ContentPart {
  std::string_view key;
  void (*describe)(Field, Content&);
};

// In the order of `contentFiles`.
constexpr std::array<ContentPart, 3> contentParts = {
    {{"numbers", describeNumbers}, {"cards", describeCards}, {"figures", describeFigures}}};

}  // namespace

Loaded<Content> readContent(const DataFolder& folder) {
  Content content;
  Report report;
  for (size_t index = 0; index < contentParts.size(); ++index) {
    const ContentPart& part = contentParts[index];
    const DataFile file = folder(std::string(contentFiles[index]));
    // Without any card, every deck would be one long error.
    if (part.describe == describeFigures && content.cards.empty()) break;
    report.append(readJson(file, [&](Field root) {
      part.describe(root, content);
      content.source += (index == 0 ? "{\"" : ",\"") + std::string(part.key) + "\":" + root.understood();
    }));
  }
  content.source += '}';
  return loadedIfOk(std::move(content), std::move(report));
}

void describeContent(Field root, Content& out) {
  for (const ContentPart& part : contentParts) {
    if (!root.isSound()) return root.skipRest();
    part.describe(root[part.key], out);
  }
  out.source = root.understood();
}

}  // namespace recre::duel
