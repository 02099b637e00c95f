// The notices of a package: those of the program's libraries, then the site's.
import { readFileSync } from "node:fs";
import { debianNotice, type Notice, noticesText, siteNotices } from "../../web/build/notices";

/** What a Windows installer has of its tools: the C and C++ runtimes, and its own code. */
const windowsRuntimes = ["gcc-mingw-w64-base", "mingw-w64-common", "nsis-common"];

function declaredLibraries(): string[] {
  const lines = readFileSync("scripts/packages.txt", "utf8").matchAll(/^build +(\S+-dev) /gm);
  return [...lines].map(([, name = ""]) => name);
}

/** Boost's lists its authors file by file, in 2 MB. Its licence asks for none of that in a program. */
function shortened(notice: Notice): Notice {
  if (!notice.name.startsWith("libboost")) return notice;
  const licence = notice.text.split("\n\n").find((part) => part.startsWith("License: BSL-1.0"));
  return { ...notice, text: licence ?? notice.text };
}

export function programNotices(isForWindows: boolean): string {
  const libraries = [...declaredLibraries(), ...(isForWindows ? windowsRuntimes : [])].flatMap((name) => {
    const found = debianNotice(name);
    if (found.length === 0) throw new Error(`/usr/share/doc/${name}/copyright is missing.`);
    return found.map(shortened);
  });
  const byName = new Map([...libraries, ...siteNotices(".")].map((notice) => [notice.name, notice]));
  return noticesText([...byName.values()]);
}
