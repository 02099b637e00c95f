#pragma once

#include <iterator>
#include <string>

#include <gtest/gtest.h>

#include "server/http/message.hpp"

namespace recre::server {

inline std::string textOf(const Response& response) {
  if (!response.body.stream) return "";
  std::string text(std::istreambuf_iterator<char>(*response.body.stream), {});
  EXPECT_EQ(text.size(), response.body.size);
  return text;
}

}  // namespace recre::server
