// `recre gouter balance`
#pragma once

#include <string>
#include <vector>

#include "games/gouter/service/balance/survey_plan.hpp"
#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

struct BalanceOptions : SurveyPlan {
  std::vector<std::string> maps;  // None: all that are built in.
  bool json = false;
};

int runBalance(const Workbench& bench, const BalanceOptions& options);

}  // namespace recre::gouter
