import { useApp } from "games/gouter/web/app";
import { texts } from "games/gouter/web/lobby/texts";
import { characterName } from "games/gouter/web/party/members";
import { options } from "games/gouter/web/store/options";

export function NicknameField() {
  const app = useApp();
  return (
    <label class="nickname row">
      {texts.nickname}
      <input
        type="text"
        class="field"
        maxLength={app.content.limits.nicknameLength}
        placeholder={characterName(app.content, app.character)}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={options.value.nickname}
        onInput={({ currentTarget }) => options.change({ nickname: currentTarget.value })}
        onChange={({ currentTarget }) => app.command({ do: "name", name: currentTarget.value })}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}
