#include "engine/platform/check_list.hpp"

#include <iostream>
#include <utility>

#include "engine/platform/exit_status.hpp"

namespace recre::platform {

void CheckList::add(const std::string& name, const Report& report, const std::string& summary,
                    const Json& understood) {
  isAllOk_ = isAllOk_ && report.ok();
  if (!asJson_) {
    std::cout << summary << '\n';
    return;
  }
  Json entry = {{"ok", report.ok()},
                {"file", name},
                {"errors", terminal_.wordedJson(report.errors)},
                {"advice", terminal_.wordedJson(report.advice)}};
  entry.update(understood);
  entries_.push_back(std::move(entry));
}

int CheckList::finish() const {
  if (asJson_) std::cout << toText(entries_, 2) << '\n';
  return isAllOk_ ? done : badInput;
}

}  // namespace recre::platform
