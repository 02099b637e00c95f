// Fails if one of the files on the command line goes against the arrows.
import { breaches } from "./arrows";
import { checkSources } from "./check_sources";
import { linkBreaches } from "./links";

const isCmakeList = ([file]: [string, string]) => file.endsWith("CMakeLists.txt");

checkSources((sources) => [
  ...[...sources].filter((entry) => !isCmakeList(entry)).flatMap((entry) => breaches(...entry)),
  ...linkBreaches(new Map([...sources].filter(isCmakeList))),
]);
