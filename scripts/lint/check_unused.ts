// Fails if one of the files on the command line, or one of its exports, is used by none of the others.
import { checkSources } from "./check_sources";
import { unusedIn } from "./unused";

checkSources(unusedIn);
