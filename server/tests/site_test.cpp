#include "server/site/site.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/tests/response_text.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::server {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Site : public testing::Test {
 protected:
  Site() {
    scratch.write("private.txt", "private");
    scratch.write("site-backup/private.txt", "private");
    scratch.write("site/index.html", "home");
    scratch.write("site/gardiens/index.html", "map");
    scratch.write("site/assets/game-1a2b.js", "plain");
    scratch.write("site/assets/game-1a2b.js.br", "brotli");
    scratch.write("site/assets/game-1a2b.js.gz", "gzip");
  }

  [[nodiscard]] Response get(const std::string& path, const Headers& headers = {}) const {
    return serveSite(folder, {.path = path, .headers = headers});
  }

  [[nodiscard]] Response getScript(const std::string& acceptEncoding) const {
    return get("/assets/game-1a2b.js", {{"accept-encoding", acceptEncoding}});
  }

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "site";
};

TEST_F(Site, AFolderIsItsIndexPage) {
  EXPECT_EQ(textOf(get("/")), "home");
  EXPECT_EQ(textOf(get("/gardiens/")), "map");
}

TEST_F(Site, AFolderWithoutItsSlashRedirectsAndKeepsTheQuery) {
  const Response response = serveSite(folder, {.path = "/gardiens", .query = "niveau=1"});
  EXPECT_EQ(response.status, Status::MovedPermanently);
  EXPECT_EQ(response.headers.at("location"), "/gardiens/?niveau=1");
  EXPECT_EQ(get("/gardiens").headers.at("location"), "/gardiens/");
}

TEST_F(Site, AFolderIsNeverListed) {
  EXPECT_EQ(get("/assets/").status, Status::NotFound);
  EXPECT_EQ(get("/assets").status, Status::NotFound);
}

TEST_F(Site, NamesMayHaveSpacesAndAccents) {
  scratch.write("site/forêt noire.json", "{}");
  EXPECT_EQ(textOf(get("/for%C3%aat%20noire.json")), "{}");
}

TEST_F(Site, AFileHasTheMediaTypeOfItsExtension) {
  const Headers expected{{"a.html", "text/html; charset=utf-8"},
                         {"a.js", "text/javascript; charset=utf-8"},
                         {"a.css", "text/css; charset=utf-8"},
                         {"a.wasm", "application/wasm"},
                         {"a.webmanifest", "application/manifest+json"},
                         {"a.woff2", "font/woff2"},
                         {"A.PNG", "image/png"},
                         {"a.unknown", "application/octet-stream"}};
  for (const auto& [name, type] : expected) {
    scratch.write("site/" + name, "");
    EXPECT_EQ(get("/" + name).headers.at("content-type"), type);
  }
}

TEST_F(Site, TheSmallestAcceptedEncodingIsSent) {
  EXPECT_EQ(textOf(getScript("gzip, deflate, br, zstd")), "brotli");
  EXPECT_EQ(textOf(getScript("*")), "brotli");
  EXPECT_EQ(textOf(getScript("GZIP ; q=0.5")), "gzip");
  EXPECT_EQ(textOf(getScript("")), "plain");
  EXPECT_EQ(textOf(getScript("brand,;,")), "plain");
}

TEST_F(Site, AWeightOfZeroRefusesAnEncoding) {
  EXPECT_EQ(textOf(getScript("br;q=0, gzip")), "gzip");
  EXPECT_EQ(textOf(getScript("*, br; q=0.000")), "gzip");
  EXPECT_EQ(textOf(getScript("*;q=0")), "plain");
}

TEST_F(Site, ACompressedFileKeepsItsTypeAndNamesItsEncoding) {
  const Headers plain = getScript("").headers;
  const Headers compressed = getScript("br").headers;
  EXPECT_EQ(compressed.at("content-encoding"), "br");
  EXPECT_EQ(compressed.at("content-type"), plain.at("content-type"));
  EXPECT_FALSE(plain.contains("content-encoding"));
  EXPECT_EQ(compressed.at("vary"), "Accept-Encoding");
  EXPECT_EQ(plain.at("vary"), "Accept-Encoding");
}

TEST_F(Site, OnlyHashedFilesThatExistAreCachedForGood) {
  EXPECT_THAT(getScript("").headers.at("cache-control"), HasSubstr("immutable"));
  EXPECT_EQ(get("/").headers.at("cache-control"), "no-cache");
  EXPECT_EQ(get("/assets/gone-1a2b.js").headers.at("cache-control"), "no-cache");
}

TEST_F(Site, AnUnchangedPageIsNotSentAgain) {
  const std::string tag = get("/").headers.at("etag");
  for (const std::string& known : {tag, "W/" + tag, "\"other\", " + tag}) {
    const Response response = get("/", {{"if-none-match", known}});
    EXPECT_EQ(response.status, Status::NotModified);
    EXPECT_EQ(response.headers.at("etag"), tag);
    EXPECT_EQ(textOf(response), "");
  }
}

TEST_F(Site, AChangedPageIsSentAgainEvenWithTheSameSizeAndDate) {
  const std::string tag = get("/").headers.at("etag");
  const auto date = fs::last_write_time(folder / "index.html");
  scratch.write("site/index.html", "HOME");
  fs::last_write_time(folder / "index.html", date);
  EXPECT_EQ(textOf(get("/", {{"if-none-match", tag}})), "HOME");
}

TEST_F(Site, WhatIsMissingGetsTheSitesOwnPageOrElseAWayHome) {
  EXPECT_EQ(get("/nowhere").status, Status::NotFound);
  EXPECT_THAT(textOf(get("/nowhere")), HasSubstr("href=\"/\""));
  scratch.write("site/404.html", "lost");
  for (const std::string& path :
       {std::string("/no/where/"), std::string("/index.html/"), "/" + std::string(5000, 'a')}) {
    EXPECT_EQ(get(path).status, Status::NotFound);
    EXPECT_EQ(textOf(get(path)), "lost");
  }
}

TEST_F(Site, AFileThatCannotBeOpenedIsNotCalledMissing) {
  constexpr uid_t nobody = 65534;
  const uid_t user = geteuid();
  fs::permissions(folder / "index.html", fs::perms::none);
  ASSERT_EQ(seteuid(user == 0 ? nobody : user), 0);  // Root may read anything.
  EXPECT_THROW(serveSite(folder, {}), std::runtime_error);
  ASSERT_EQ(seteuid(user), 0);
}

TEST_F(Site, OnlyGetAndHeadAreAllowed) {
  EXPECT_EQ(serveSite(folder, {.method = "HEAD"}).status, Status::Ok);
  const Response response = serveSite(folder, {.method = "POST"});
  EXPECT_EQ(response.status, Status::MethodNotAllowed);
  EXPECT_EQ(response.headers.at("allow"), "GET, HEAD");
}

TEST_F(Site, APathThatIsMoreThanNamesIsRefused) {
  for (const char* path :
       {"/../private.txt", "/gardiens/../../private.txt", "/%2e%2E/private.txt", "/..%2fprivate.txt",
        "/..\\private.txt", "/..%5Cprivate.txt", "/./index.html", "/index.html%00.png", "//gardiens",
        "/C:/private.txt", "/a%0d%0ab", "/%", "/%2", "/%2g", "/%-1", "index.html", ""}) {
    EXPECT_EQ(get(path).status, Status::BadRequest) << path;
  }
}

TEST_F(Site, APathIsDecodedOnce) { EXPECT_EQ(get("/%252e%252e/private.txt").status, Status::NotFound); }

TEST_F(Site, DotFilesAreHidden) {
  scratch.write("site/.git/config", "private");
  EXPECT_EQ(get("/.git/config").status, Status::NotFound);
}

TEST_F(Site, NoLinkLeadsOutside) {
  fs::create_symlink("../private.txt", folder / "file.txt");
  fs::create_directory_symlink("../site-backup", folder / "backup");
  fs::create_symlink("../private.txt", folder / "index.html.br");
  fs::create_symlink("../private.txt", folder / "404.html");
  EXPECT_EQ(get("/file.txt").status, Status::NotFound);
  EXPECT_EQ(get("/backup/private.txt").status, Status::NotFound);
  EXPECT_EQ(textOf(get("/", {{"accept-encoding", "br"}})), "home");
  EXPECT_NE(textOf(get("/nowhere")), "private");
}

TEST_F(Site, LinksThatStayInsideAreFollowed) {
  fs::create_symlink("index.html", folder / "home.html");
  fs::create_directory_symlink("site", scratch.path() / "current");
  EXPECT_EQ(textOf(serveSite(scratch.path() / "current/", {.path = "/home.html"})), "home");
}

}  // namespace
}  // namespace recre::server
