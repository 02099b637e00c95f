// Every data file that we ship, and every fixture of a format, each with its reader.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::samples {

struct Sample {
  std::string path;    // From the project's root.
  std::string format;  // Samples of one format have one reader.
  // Reads a file in the place of this one. The report may also hold problems of the files that depend on it.
  std::function<Report(const DataFile&)> read;
};

const std::vector<Sample>& all();

std::vector<std::string> jsonFilesUnder(const std::string& folder);

}  // namespace recre::samples
