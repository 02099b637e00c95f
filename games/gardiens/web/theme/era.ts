import type { Era } from "games/gardiens/web/module/types";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { catalogue } from "web/language";

/** The era that icons and portraits are drawn in. Style sheets read it from the nearest `data-era`. */
export const EraContext = createContext<Era>("pixel");

export const useEra = () => useContext(EraContext);

export const styleNames = catalogue({
  fr: { pixel: "pixel art", cartoon: "cartoon", voxel: "voxel" },
  en: { pixel: "pixel art", cartoon: "cartoon", voxel: "voxel" },
});
