// The measures of the three styles' pictures, from the commands that make them.
import { measured } from "games/gardiens/tests/browser/native";
import { report } from "../../../scripts/bench/measure";

interface Plate {
  burnt: number;
  blocked: number;
}

interface Survey {
  style: string;
  roadGap: number;
  textures: { ground: boolean; seams: number | null }[];
}

for (const { style, roadGap, textures } of measured<{ styles: Survey[] }>("textures").styles) {
  const { measures, red, warnings } = measured<Record<"measures" | "red" | "warnings", number>>(
    "readability",
    "--style",
    style,
  );
  report({ measure: `Red readability measures of ${measures}, ${style}`, value: red, unit: "", atMost: 0 });
  report({ measure: `Readability warnings, ${style}`, value: warnings, unit: "" });

  const { rows } = measured<{ rows: Plate[] }>("exposure", "--style", style);
  const mostOf = (zone: "burnt" | "blocked") => 100 * Math.max(...rows.map((plate) => plate[zone]));
  report({
    measure: `Burnt, worst of ${rows.length} pictures, ${style}`,
    value: mostOf("burnt"),
    unit: "%",
    atMost: 0.1,
  });
  report({
    measure: `Blocked, worst of ${rows.length} pictures, ${style}`,
    value: mostOf("blocked"),
    unit: "%",
    atMost: 6,
  });

  const seams = textures.flatMap(({ ground, seams }) => (ground && seams !== null ? [seams] : []));
  if (seams.length > 0)
    report({ measure: `Ground seams, worst, ${style}`, value: Math.max(...seams), unit: "", atMost: 1.05 });
  report({ measure: `Path against grass, ${style}`, value: roadGap, unit: "", atLeast: 0.12 });
}
