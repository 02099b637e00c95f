// The build adds this script to every page, with the page's name in a <meta> (web/build/site_pages.ts).
import { count } from "web/online/visits";

const page = document.querySelector<HTMLMetaElement>("meta[name=recre-page]")?.content;
const level = new URLSearchParams(location.search).get("niveau") ?? "";
const referrer = document.referrer ? new URL(document.referrer).hostname : "";

if (page) {
  count({
    page,
    ...(/^[\w-]{1,48}$/.test(level) && { niveau: level }),
    ...(referrer && referrer !== location.hostname && { source: referrer }),
  });
}
