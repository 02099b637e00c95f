// The live errors and advice. Pointing at one shows its place, and a click goes there.
import { characterName } from "games/gardiens/web/module/profiles";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { placeName } from "games/gardiens/web/workshop/editor/state/places";
import { keysOf } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { IconButton } from "games/gardiens/web/workshop/frame/icons";
import { type Standing, StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { valueAt } from "web/json_edits";
import { type Problem, wordProblem } from "web/problems";

function ProblemRow({ problem, standing }: { problem: Problem; standing: Standing }) {
  const editor = useEditor();
  const { draft, content } = editor;
  const keys = keysOf(problem.path);
  const place = placeName(keys, (key) => characterName(content, key));
  const { id } = problem.parameters;
  const parameters = { ...problem.parameters, ...(id && { id: characterName(content, id) }) };
  // The form has no control for what the game does not know.
  const isStray = /^(unknown|misspelt)-/.test(problem.code) && valueAt(draft.level, keys) !== undefined;
  const point = () => editor.pointAt(keys);
  const leave = () => editor.pointAt(undefined);
  return (
    <li data-code={problem.code}>
      <button
        type="button"
        onMouseEnter={point}
        onMouseLeave={leave}
        onFocus={point}
        onBlur={leave}
        onClick={() => editor.goTo(keys)}
      >
        <StandingMark standing={standing} />
        <span>
          <strong>{place}</strong> {wordProblem({ ...problem, parameters })}
        </span>
      </button>
      {isStray && (
        <IconButton icon="bin" label={texts.remove(place)} onClick={() => draft.set(keys, undefined)} />
      )}
    </li>
  );
}

export function Problems() {
  const { errors, advice } = useEditor().draft.report.value;
  return (
    <ul class="live-problems" aria-label={texts.problems}>
      {errors.map((problem, index) => (
        <ProblemRow key={`error ${index}`} problem={problem} standing="bad" />
      ))}
      {advice.map((problem, index) => (
        <ProblemRow key={`advice ${index}`} problem={problem} standing="warning" />
      ))}
    </ul>
  );
}
