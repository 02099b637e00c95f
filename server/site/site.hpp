// Serves the files of one folder, and nothing outside it.
#pragma once

#include <filesystem>

#include "server/http/message.hpp"

namespace recre::server {

// Answers GET and HEAD. The folder is read at each request, so it can be rebuilt while it is served.
//  - "a/" is a/index.html, and "a" redirects there. Names that start with a dot are hidden.
//  - FILE.br or FILE.gz stands in for FILE when the client accepts it.
//  - Files under assets/ have a hash in their name and are cached for good; others are revalidated.
//  - What is missing gets 404.html. A file that is there but cannot be opened throws.
Response serveSite(const std::filesystem::path& folder, const Request& request);

// One file, revalidated like a site's. It must not be a link out of its own folder.
Response serveFile(const std::filesystem::path& file, const Request& request);

}  // namespace recre::server
