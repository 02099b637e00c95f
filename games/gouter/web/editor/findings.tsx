// Under the picture: what the host would say of the draft as it is now.
import { useEditor } from "games/gouter/web/editor/editor";
import { Glyph } from "games/gouter/web/editor/glyph";
import { texts, toolHints } from "games/gouter/web/editor/texts";
import { type Problem, wordProblem } from "web/problems";
import { commonTexts } from "web/texts";

const closeZoom = 1.5;

function Finding({ kind, problem }: { kind: "errors" | "advice"; problem: Problem }) {
  const { easel } = useEditor();
  const { x, y } = problem.parameters;
  return (
    <li class={kind}>
      <Glyph name={kind} />
      <p>
        <span class="visually-hidden">{commonTexts[kind]} </span>
        {wordProblem(problem)}
      </p>
      {x && y && (
        <button
          type="button"
          class="button quiet"
          onClick={() => easel.lookAt([Number(x), Number(y)], closeZoom)}
        >
          {texts.showMe}
        </button>
      )}
    </li>
  );
}

export function Findings() {
  const { draft, hand } = useEditor();
  const { errors, advice } = draft.findings.value;
  return (
    <ul class="findings" aria-label={texts.findings} aria-live="polite">
      {errors.map((problem, index) => (
        <Finding key={`error${index}`} kind="errors" problem={problem} />
      ))}
      {advice.map((problem, index) => (
        <Finding key={index} kind="advice" problem={problem} />
      ))}
      {errors.length === 0 && (
        <li class="sound">
          <Glyph name="sound" />
          <p>{texts.playable}</p>
        </li>
      )}
      <li class="aside hint">{toolHints[hand.tool.value]}</li>
    </ul>
  );
}
